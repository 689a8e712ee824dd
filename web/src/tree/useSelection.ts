import { useMemo, useState } from "preact/hooks";
import { above, childrenByName, depthsOf, rootOf, type Tree } from "./model";

/** A larger tree starts with its deeper levels folded. */
const MAX_UNFOLDED = 80;

function firstFoldedDepth(depths: Map<string, number>): number {
  const sorted = Uint8Array.from(depths.values()).sort();
  return sorted.length > MAX_UNFOLDED ? Math.max(1, sorted[MAX_UNFOLDED] - 1) : Number.POSITIVE_INFINITY;
}

/** Which concepts of a column's tree are selected, folded and in focus. None of it is part of the document. */
export function useSelection(tree: Tree, column: string) {
  const [names, setNames] = useState<readonly string[]>([]);
  const [active, setActive] = useState<string>();
  const [several, setSeveral] = useState(false);
  const [folds, setFolds] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [sought, setSought] = useState<{ name: string; focus: boolean }>();
  const [lastColumn, setLastColumn] = useState(column);
  if (column !== lastColumn) {
    setLastColumn(column);
    select([]);
    setActive(undefined);
    setFolds(new Map());
    setSought(undefined);
  }
  const selected = useMemo(() => new Set(names.filter((name) => tree.has(name))), [names, tree]);
  const isFolded = useMemo(() => {
    const depths = depthsOf(tree);
    const first = firstFoldedDepth(depths);
    return (name: string) => folds.get(name) ?? (depths.get(name) ?? 0) >= first;
  }, [tree, folds]);

  function fold(changed: Iterable<string>, folded: boolean): void {
    setFolds((old) => new Map([...old, ...Array.from(changed, (name) => [name, folded] as const)]));
  }

  /** Brings a concept into view. `within` is the tree that is about to be drawn. */
  function reveal(name: string, focus: boolean, within = tree): void {
    if (within !== tree || [...above(within, name)].some(isFolded)) fold(above(within, name), false);
    if (focus) setActive(name);
    setSought({ name, focus });
  }

  function select(next: readonly string[]): void {
    setNames(next);
    setSeveral(false);
  }

  function toggle(name: string): void {
    setNames(selected.has(name) ? [...selected].filter((other) => other !== name) : [...selected, name]);
  }

  return {
    selected,
    /** The concept that Tab leads to. */
    active: active !== undefined && tree.has(active) ? active : rootOf(tree).name,
    /** While on, a tap adds to the selection and the arrow keys leave it alone. */
    several,
    /** The last request to bring a concept into view. */
    sought,
    isFolded,
    fold,
    reveal,
    select,
    toggle,
    setActive,
    setSeveral,
    extend: (more: readonly string[]) => setNames([...selected, ...more]),
    foldAll: (folded: boolean) =>
      fold(
        [...childrenByName(tree).keys()].filter((name) => !folded || name !== rootOf(tree).name),
        folded,
      ),
    /** A click or a tap on a concept. */
    press(name: string, event: MouseEvent): void {
      if (several || event.shiftKey || event.ctrlKey || event.metaKey) toggle(name);
      else select([name]);
    },
  };
}
