/** Joins a column's values to a given outline, or to the tree that their own paths spell out. */

import { fold, groupBy, tidy } from "../sheet/words";
import { type ConceptTree, cycleError, link, listConcepts, makeVertex, type Vertex } from "./graph";
import { type OutlineNode, outlineOfPaths } from "./outline";
import { checkConceptCount } from "./paths";

export interface TreeValues {
  /** Distinct, in the order in which those that no outline orders are listed. */
  names: readonly string[];
  /** Each value's path by the table's own account, broadest first, ending in its label. */
  paths: readonly (readonly string[])[];
  /** The sum of the counts of each value's rows. */
  sizes: ArrayLike<number>;
  hasRows: (value: number) => boolean;
}

/** One line of the outline. Several places may be one concept. */
interface Place {
  label: string;
  path: string[];
  parent?: Place;
  childLabels: string[];
  exact?: boolean;
  vertex?: Vertex;
}

function placesOf(nodes: readonly OutlineNode[], parent?: Place, places: Place[] = []): Place[] {
  for (const node of nodes) {
    const label = tidy(node.label);
    const childLabels = node.children.map((child) => child.label);
    const place = { label, path: [...(parent?.path ?? []), label], parent, childLabels, exact: node.exact };
    places.push(place);
    placesOf(node.children, place, places);
  }
  return places;
}

const pathKey = (path: readonly string[]) => path.join("\n");

/** The labels that the table's own paths put in more than one place. */
function labelsToldApart(paths: TreeValues["paths"]): Set<string> {
  const groups = groupBy(placesOf(outlineOfPaths(paths)), (place) => place.label);
  return new Set([...groups].filter(([, places]) => places.length > 1).map(([label]) => label));
}

/** `Small` under both `Car` and `Truck` names two groups if each lists children of its own. */
function listDifferentChildren(places: Place[]): boolean {
  const lists = places.map((place) => place.childLabels).filter((labels) => labels.length > 0);
  const all = lists.flat();
  return lists.length > 1 && new Set(all).size === all.length;
}

/** Gives each place its vertex. Places with one label share one, unless `apart` says otherwise. */
function makeVertices(root: Vertex, places: Place[], apart: (label: string) => boolean): Vertex[] {
  const vertices: Vertex[] = [];
  const shared = new Map<string, Vertex>();
  const underParent = new Map<Vertex, Map<string, Vertex>>();
  for (const place of places) {
    const parent = place.parent?.vertex ?? root;
    const siblings = underParent.get(parent) ?? new Map<string, Vertex>();
    underParent.set(parent, siblings);
    const known = apart(place.label) ? siblings : shared;
    place.vertex = known.get(place.label);
    if (!place.vertex) {
      place.vertex = makeVertex(place.path);
      known.set(place.label, place.vertex);
      checkConceptCount(vertices.push(place.vertex));
    }
    link(parent, place.vertex);
  }
  for (const vertex of root.children) {
    // Lying under the root says nothing once a concept has another parent.
    if (vertex.parents.size === 1) continue;
    vertex.parents.delete(root);
    root.children.delete(vertex);
  }
  return vertices;
}

function sharedTail(a: readonly string[], b: readonly string[]): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

/** Finds each value's vertex, trying the surest signs first so that a guess never takes another value's place. */
function placeValues(places: Place[], { names, paths }: TreeValues): (Vertex | undefined)[] {
  const byLabel = groupBy(places, (place) => place.label);
  const byPath = groupBy(places, (place) => pathKey(place.path));
  const byEnding = groupBy(places, (place) => pathKey(place.path.slice(-2)));
  const byFolded = groupBy(
    places.filter(({ exact }) => !exact),
    (place) => fold(place.label),
  );
  const keys = paths.map(pathKey);
  const labelOf = (value: number) => paths[value][paths[value].length - 1];
  const found: (Vertex | undefined)[] = names.map(() => undefined);
  const owners = new Map<Vertex | undefined, string>();
  const free = (value: number, candidates: Place[] = []) =>
    candidates.filter((place) => (owners.get(place.vertex) ?? keys[value]) === keys[value]);

  /** `alone` says that no other value still waits with the same label. */
  const signs: ((value: number, alone: boolean) => Place[])[] = [
    // A node that spells out a whole path as its label was written for that value, wherever it stands.
    (value) => (names[value] === labelOf(value) ? [] : free(value, byLabel.get(names[value]))),
    (value) => free(value, byPath.get(keys[value])),
    (value) => free(value, byLabel.get(names[value])),
    (value) => {
      const candidates = free(value, byEnding.get(pathKey(paths[value].slice(-2))));
      const longest = candidates.reduce(
        (most, { path }) => Math.max(most, sharedTail(path, paths[value])),
        2,
      );
      return candidates.filter(({ path }) => sharedTail(path, paths[value]) === longest);
    },
    (value, alone) => (alone ? free(value, byLabel.get(labelOf(value))) : []),
    (value, alone) => (alone ? free(value, byFolded.get(fold(labelOf(value)))) : []),
  ];
  for (const sign of signs) {
    const waiting = [...names.keys()].filter((value) => !found[value]);
    const rivals = groupBy(waiting, labelOf);
    for (const value of waiting) {
      const candidates = sign(value, rivals.get(labelOf(value))?.length === 1);
      const vertices = new Set(candidates.map((place) => place.vertex));
      if (vertices.size !== 1) continue;
      [found[value]] = vertices;
      owners.set(found[value], keys[value]);
    }
  }
  return found;
}

/**
 * The concepts over a column's values. An outline that is not empty wins over the values' own paths; values
 * that it lacks go under the root, marked as not placed.
 */
export function buildConcepts(values: TreeValues, outline: readonly OutlineNode[]): ConceptTree {
  const { names, paths } = values;
  checkConceptCount(names.length);
  const toldApart = labelsToldApart(paths);
  const places = placesOf(outline.length > 0 ? outline : outlineOfPaths(paths));
  for (const { label, path } of places) {
    const first = path.indexOf(label);
    if (first < path.length - 1 && !toldApart.has(label)) throw cycleError(path.slice(first));
  }
  const valueLabels = new Set([...names, ...paths.map((path) => path[path.length - 1])]);
  const apart = new Set(toldApart);
  for (const [label, group] of groupBy(places, (place) => place.label)) {
    if (!valueLabels.has(label) && listDifferentChildren(group)) apart.add(label);
  }

  const root = makeVertex([]);
  const vertices = makeVertices(root, places, (label) => apart.has(label));
  placeValues(places, values).forEach((found, value) => {
    const vertex = found ?? makeVertex([names[value]]);
    vertex.values.push(value);
    if (vertex.label === names[value]) vertex.label = paths[value][paths[value].length - 1];
    if (found) return;
    vertex.placed = false;
    link(root, vertex);
    vertices.push(vertex);
  });
  return listConcepts(root, vertices, names, values.sizes, values.hasRows);
}
