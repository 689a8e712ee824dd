/** Changes to a tree. Each returns a new tree, or throws an error that says in words why it cannot be made. */

import { fold, isMissing, splitPath } from "roughcut";
import { above, childrenByName, depthsOf, type Item, labelOf, rootOf, type Tree, treeFrom } from "./model";

/** Lying under the root says nothing once a concept has another parent, so that link is dropped. */
function under(tree: Tree, item: Item, parents: readonly string[]): Item {
  const root = rootOf(tree).name;
  const others = [...new Set(parents)].filter((parent) => parent !== root);
  return { ...item, placed: true, parents: others.length > 0 ? others : [root] };
}

/** The named concepts, less the root and any that go along with another of them. */
function topsOf(tree: Tree, names: readonly string[]): Item[] {
  const named = new Set(names);
  named.delete(rootOf(tree).name);
  return [...tree.values()].filter(
    ({ name }) => named.has(name) && ![...above(tree, name)].some((over) => named.has(over)),
  );
}

function newGroup(label: string, parents: readonly string[]): Item {
  return { name: label, label, parents, labelsRows: false, placed: true };
}

/** Why the concepts cannot go under `parent`, if they cannot. */
export function cycleMessage(tree: Tree, names: readonly string[], parent: string): string | undefined {
  const over = above(tree, parent).add(parent);
  const name = names.find((moved) => over.has(moved));
  if (name === undefined) return undefined;
  const [moved, target] = [labelOf(tree, name), labelOf(tree, parent)];
  return name === parent
    ? `“${moved}” cannot go under itself.`
    : `“${moved}” cannot go under “${target}”: that would make a cycle, as “${target}” lies under “${moved}”.`;
}

/** Makes `parent` the only parent of the concepts or, with `also`, one more of their parents. */
export function move(tree: Tree, names: readonly string[], parent: string, also = false): Tree {
  const cycle = cycleMessage(tree, names, parent);
  if (cycle) throw new Error(cycle);
  const next = new Map(tree);
  for (const item of topsOf(tree, names)) {
    if (!also) next.delete(item.name);
    next.set(item.name, under(tree, item, also ? [...item.parents, parent] : [parent]));
  }
  return next;
}

export function unlink(tree: Tree, item: Item, parent: string): Tree {
  return new Map(tree).set(
    item.name,
    under(
      tree,
      item,
      item.parents.filter((other) => other !== parent),
    ),
  );
}

/** A label for a concept that is yet to be named. */
export function freeLabel(tree: Tree, wanted: string): string {
  const taken = new Set([...tree.values()].flatMap(({ name, label }) => [name, label]));
  let label = wanted;
  for (let copy = 2; taken.has(label); copy++) label = `${wanted} ${copy}`;
  return label;
}

/** `label` must be free. */
export function add(tree: Tree, parent: string, label: string): Tree {
  return new Map(tree).set(label, newGroup(label, [parent]));
}

/** Puts the concepts under a new one, which goes under the nearest concept above them all. `label` must be free. */
export function group(tree: Tree, names: readonly string[], label: string): Tree {
  const members = topsOf(tree, names);
  if (members.length === 0) return tree;
  const depths = depthsOf(tree);
  const [parent] = members
    .map(({ name }) => above(tree, name))
    .reduce((shared, over) => shared.filter((name) => over.has(name)), [...above(tree, members[0].name)])
    .sort((a, b) => (depths.get(b) ?? 0) - (depths.get(a) ?? 0));
  const grouped = new Set(members);
  const siblings = members.every(({ parents }) => parents.includes(parent));
  return treeFrom(
    [...tree.values()].flatMap((item) => {
      if (!grouped.has(item)) return item;
      const kept = siblings ? item.parents.filter((other) => other !== parent) : [];
      const member = under(tree, item, [label, ...kept]);
      return item === members[0] ? [newGroup(label, [parent]), member] : member;
    }),
  );
}

/** Children move up to take a concept's place. A concept that labels rows is not lost: it is left unplaced. */
export function remove(tree: Tree, names: readonly string[]): Tree {
  const root = rootOf(tree).name;
  const gone = new Set(names);
  gone.delete(root);
  function heirsOf({ parents }: Item): string[] {
    const found = new Set(parents);
    for (const name of found)
      if (gone.has(name)) for (const parent of tree.get(name)?.parents ?? []) found.add(parent);
    return [...found].filter((name) => !gone.has(name));
  }
  return treeFrom(
    [...tree.values()].flatMap((item) => {
      if (gone.has(item.name)) return item.labelsRows ? { ...item, placed: false, parents: [root] } : [];
      return item.parents.some((parent) => gone.has(parent)) ? under(tree, item, heirsOf(item)) : item;
    }),
  );
}

/** The name that goes with a new label. A value written as a path keeps the start of its path. */
export function nameFor(item: Item, label: string): string {
  return item.labelsRows && item.name.endsWith(item.label)
    ? item.name.slice(0, -item.label.length) + label
    : label;
}

/** A group that is given the name of an unplaced value becomes that value. */
export function rename(tree: Tree, item: Item, label: string): Tree {
  const renamed = nameFor(item, label);
  if (item.labelsRows && isMissing(renamed))
    throw new Error(`“${label}” marks a missing cell. Choose another name.`);
  // Values that differ only in case are read as one, which would merge their rows.
  const key = (other: Item, text: string) => (item.labelsRows && other.labelsRows ? fold(text) : text);
  const twin = [...tree.values()].find(
    (other) =>
      other.name !== item.name && (other.label === label || key(other, other.name) === key(other, renamed)),
  );
  if (twin && (twin.placed || item.labelsRows)) {
    throw new Error(`There is already a concept named “${twin.label}”. Choose another name.`);
  }
  const next = { ...(twin ?? { ...item, name: renamed, label }), parents: item.parents, placed: item.placed };
  return treeFrom(
    [...tree.values()].flatMap((other) => {
      if (other === twin) return [];
      if (other.name === item.name) return next;
      return other.parents.includes(item.name)
        ? { ...other, parents: other.parents.map((name) => (name === item.name ? next.name : name)) }
        : other;
    }),
  );
}

/** Swaps a concept with the sibling before or after it, if there is one. */
export function shift(tree: Tree, item: Item, by: -1 | 1): Tree {
  const siblings = childrenByName(tree).get(item.parents[0]) ?? [];
  const other = siblings.includes(item) ? siblings[siblings.indexOf(item) + by] : undefined;
  if (!other) return tree;
  return treeFrom([...tree.values()].map((each) => (each === item ? other : each === other ? item : each)));
}

/** The labels from below the root down to a concept, by way of first parents. */
function pathTo(tree: Tree, name: string): string[] {
  const item = tree.get(name);
  return item?.parents.length ? [...pathTo(tree, item.parents[0]), item.label] : [];
}

/** The new names of the values that are written as paths, such as `Truck > Tanker`, and whose paths have changed. */
export function changedPaths(before: Tree, next: Tree): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set([...next.values()].flatMap(({ name, labelsRows }) => (labelsRows ? fold(name) : [])));
  for (const { name, labelsRows, placed } of next.values()) {
    const steps = splitPath(name);
    if (!labelsRows || !placed || steps.length === 1) continue;
    const mark = name.slice(steps[0].length, name.indexOf(steps[1], steps[0].length));
    const [was, now] = [before, next].map((tree) => pathTo(tree, name).join(mark));
    if (now === was || now === name) continue;
    if (taken.has(fold(now)))
      throw new Error(`There is already a value “${now}”. Rename one of the two first.`);
    taken.add(fold(now));
    names.set(name, now);
  }
  return names;
}

export function withNames(tree: Tree, names: ReadonlyMap<string, string>): Tree {
  const now = (name: string) => names.get(name) ?? name;
  return treeFrom(
    [...tree.values()].map((item) => ({ ...item, name: now(item.name), parents: item.parents.map(now) })),
  );
}
