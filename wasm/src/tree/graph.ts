/** A tree or lattice while it is being put together, and its final form as a list of concepts. */

import { RoughcutError } from "../api/error";
import type { Concept } from "../api/table";
import { freeName, groupBy, quote } from "../sheet/words";
import { checkConceptCount, checkDepth, joinPath, ROOT } from "./paths";

export interface Vertex {
  label: string;
  /** The labels down to its first place in the outline. */
  path: readonly string[];
  parents: Set<Vertex>;
  children: Set<Vertex>;
  /** The indices of the column's values that mean this concept. */
  values: number[];
  placed: boolean;
}

export function makeVertex(path: readonly string[]): Vertex {
  return {
    label: path.at(-1) ?? ROOT,
    path,
    parents: new Set(),
    children: new Set(),
    values: [],
    placed: true,
  };
}

export function link(parent: Vertex, child: Vertex): void {
  parent.children.add(child);
  child.parents.add(parent);
}

export function cycleError(labels: string[]): RoughcutError {
  return new RoughcutError(
    "tree-cycle",
    `The tree has a cycle: ${labels.map(quote).join(" > ")}. A concept cannot lie under itself, so rename or move one of them.`,
    { place: { concept: labels[0] } },
  );
}

/** Climbs from a vertex that could not be ordered, through others like it, until it meets itself. */
function cycleAbove(start: Vertex, ordered: ReadonlyMap<Vertex, number>): string[] {
  const trail = new Set<Vertex>();
  let vertex = start;
  while (!trail.has(vertex)) {
    trail.add(vertex);
    vertex = [...vertex.parents].find((parent) => !ordered.has(parent)) ?? vertex;
  }
  const climbed = [...trail];
  return [...climbed.slice(climbed.indexOf(vertex)), vertex].reverse().map(({ label }) => label);
}

/** Each vertex's index in outline order, where a vertex waits for the last of its parents. */
function orderVertices(root: Vertex, vertices: readonly Vertex[]): Map<Vertex, number> {
  const order = new Map<Vertex, number>();
  const arrivals = new Map<Vertex, { count: number; depth: number }>();
  const visit = (vertex: Vertex, depth: number) => {
    checkDepth(depth);
    order.set(vertex, order.size);
    for (const child of vertex.children) {
      const before = arrivals.get(child) ?? { count: 0, depth: 0 };
      const now = { count: before.count + 1, depth: Math.max(before.depth, depth + 1) };
      arrivals.set(child, now);
      if (now.count === child.parents.size) visit(child, now.depth);
    }
  };
  visit(root, 0);
  const stuck = vertices.find((vertex) => !order.has(vertex));
  if (stuck) throw cycleError(cycleAbove(stuck, order));
  return order;
}

export interface ConceptTree {
  concepts: Concept[];
  /** Each value's index in `concepts`. */
  valueConcepts: Uint32Array;
}

/** `vertices` are all but the root. `sizes` holds the sum of the counts of each value's rows. */
export function listConcepts(
  root: Vertex,
  vertices: readonly Vertex[],
  values: readonly string[],
  sizes: ArrayLike<number>,
  hasRows: (value: number) => boolean,
): ConceptTree {
  checkConceptCount(vertices.length);
  const order = orderVertices(root, vertices);
  const namesakes = groupBy(vertices, (vertex) => vertex.label);
  const taken = new Set(values);
  const valueConcepts = new Uint32Array(values.length);
  const concepts = Array.from(order, ([vertex, index]): Concept => {
    for (const value of vertex.values) valueConcepts[value] = index;
    const shared = vertex !== root && namesakes.get(vertex.label)?.length !== 1;
    const name =
      vertex.values.length > 0
        ? values[vertex.values[0]]
        : freeName(shared ? joinPath(vertex.path) : vertex.label, taken);
    taken.add(name);
    const parents = Array.from(vertex.parents, (parent) => order.get(parent) ?? 0).sort((a, b) => a - b);
    const labelsRows = vertex.values.some(hasRows);
    return { name, label: vertex.label, parents, count: 0, labelsRows, placed: vertex.placed };
  });
  valueConcepts.forEach((concept, value) => {
    // A set grows as it is walked, and holds an ancestor once however many ways lead to it.
    const above = new Set([concept]);
    for (const index of above) {
      concepts[index].count += sizes[value];
      for (const parent of concepts[index].parents) above.add(parent);
    }
  });
  return { concepts, valueConcepts };
}
