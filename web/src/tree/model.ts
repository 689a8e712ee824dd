/** A concept tree or lattice in the form that the editor changes, and its way to and from the study. */

import { type Block, type ColumnDetail, type Concept, formatOutline, outlineOf } from "roughcut";

export interface Item extends Omit<Concept, "parents" | "count"> {
  parents: readonly string[];
  /** Unknown until the study has counted the concept's rows. */
  count?: number;
}

/** The concepts by name. The root is first, and siblings are in their order. */
export type Tree = ReadonlyMap<string, Item>;

export function treeFrom(items: readonly Item[]): Tree {
  return new Map(items.map((item) => [item.name, item]));
}

/** A column that has no tree yet starts with every value under the root, counted from the column's `blocks`. */
export function treeOf(
  { concepts, values }: Pick<ColumnDetail, "concepts" | "values">,
  blocks: Block[] = [],
): Tree {
  if (concepts) {
    return treeFrom(
      concepts.map((concept) => ({ ...concept, parents: concept.parents.map((at) => concepts[at].name) })),
    );
  }
  const total = (parts: { count?: number }[]) => parts.reduce((sum, { count = 0 }) => sum + count, 0);
  const counts = new Map(blocks.map((block) => [block.values[0], total(block.decisions)]));
  // No value is empty, so that name is free for the root.
  const items = values.map((name) => ({
    name,
    label: name,
    parents: [""],
    labelsRows: true,
    placed: true,
    count: counts.get(name),
  }));
  return treeFrom([
    {
      name: "",
      label: "ANY",
      parents: [],
      labelsRows: false,
      placed: true,
      count: total(items) || undefined,
    },
    ...items,
  ]);
}

export function outlineText(tree: Tree): string {
  const places = new Map([...tree.keys()].map((name, index) => [name, index]));
  const concepts = [...tree.values()].map((item) => ({
    ...item,
    count: 0,
    parents: item.parents.map((name) => places.get(name) ?? 0),
  }));
  return formatOutline(outlineOf(concepts));
}

export function rootOf(tree: Tree): Item {
  const [root] = tree.values();
  return root;
}

export function labelOf(tree: Tree, name: string): string {
  return tree.get(name)?.label ?? name;
}

/** The placed children of every concept that has some. */
export function childrenByName(tree: Tree): Map<string, Item[]> {
  const children = new Map<string, Item[]>();
  for (const item of tree.values()) {
    for (const parent of item.placed ? item.parents : []) {
      if (!children.get(parent)?.push(item)) children.set(parent, [item]);
    }
  }
  return children;
}

/** Every concept above `name`, nearest first. */
export function above(tree: Tree, name: string): Set<string> {
  const found = new Set(tree.get(name)?.parents);
  for (const next of found) for (const parent of tree.get(next)?.parents ?? []) found.add(parent);
  return found;
}

/**
 * The length of the longest way down to each concept, so that every link leads deeper. The core's Hierarchy counts
 * alike, but an edit is drawn before any worker has seen it.
 */
export function depthsOf(tree: Tree): Map<string, number> {
  const depths = new Map<string, number>();
  function depthOf(name: string): number {
    const depth = depths.get(name) ?? 1 + Math.max(-1, ...(tree.get(name)?.parents ?? []).map(depthOf));
    depths.set(name, depth);
    return depth;
  }
  for (const name of tree.keys()) depthOf(name);
  return depths;
}

/** The values that rows have but the tree lacks. */
export function unplaced(tree: Tree): Item[] {
  return [...tree.values()].filter(({ placed, labelsRows }) => !placed && labelsRows);
}
