import { useState } from "preact/hooks";
import { type ColumnDetail, plural, tidy } from "roughcut";
import { useWorkbench } from "../state";
import * as edits from "./edits";
import { type Item, labelOf, outlineText, rootOf, type Tree } from "./model";
import { useSelection } from "./useSelection";
import { useTree } from "./useTree";

/** A name being typed. A new concept is only in `tree` until then, so that making and naming it are one step. */
interface Naming {
  item: Item;
  tree: Tree;
}

export type Picking = "move" | "link" | "find";
export type Editor = ReturnType<typeof useEditor>;

/** All that can be done to a column's tree, whether by mouse, touch or keyboard. */
export function useEditor(column: ColumnDetail) {
  const { editable, say, undo } = useWorkbench();
  const source = useTree(column);
  const [naming, setNaming] = useState<Naming>();
  const [picking, setPicking] = useState<Picking>();
  const [report, setReport] = useState<{ text: string; refused?: boolean }>();
  const tree = naming?.tree ?? source.tree;
  const selection = useSelection(tree, column.name);
  const root = rootOf(tree);
  const items = [...selection.selected].flatMap((name) => tree.get(name) ?? []);
  const movable = items.filter((item) => item !== root).map(({ name }) => name);

  function describe(names: readonly string[]): string {
    return names.length === 1 ? `“${labelOf(tree, names[0])}”` : plural(names.length, "concept");
  }

  /** Runs a change that returns what it did in words, or throws why it was refused. */
  function attempt(change: () => string): boolean {
    try {
      setReport({ text: change() });
      return true;
    } catch (error) {
      setReport({ text: (error as Error).message, refused: true });
      return false;
    }
  }

  function goTo(name: string, within = tree, focus = true): void {
    selection.select([name]);
    selection.reveal(name, focus, within);
  }

  function startNaming(name: string, within: Tree): void {
    const item = within.get(name);
    if (!item) return;
    setReport(undefined);
    setNaming({ item, tree: within });
    goTo(name, within, false);
  }

  function name({ item, tree: before }: Naming, label: string, focus: boolean): string {
    const next = label === item.label ? before : edits.rename(before, item, label);
    const renamed = edits.nameFor(item, label);
    const inTable = item.labelsRows && label !== item.label;
    const made = source.commit(next, label === item.label ? undefined : [item.name, renamed]);
    if (inTable)
      say(`Renamed “${item.label}” to “${label}”, in the table too.`, {
        action: { label: "Undo", run: undo },
      });
    selection.fold([renamed], selection.isFolded(item.name));
    goTo(made.nameOf(label === item.label ? item.name : renamed), made.tree, focus);
    return `Named “${label}”.`;
  }

  return {
    ...source,
    tree,
    selection,
    /** The selected concepts, and the names of those that can be moved. */
    items,
    movable,
    locked: !editable.value.tree,
    naming: naming?.item,
    picking,
    setPicking,
    /** What the last command did, or why it was refused. */
    report,
    clearReport: () => setReport(undefined),
    describe,
    goTo,
    /** A concept that labels rows is renamed in their cells, so the table must be open to change too. */
    canRename: (item: Item) =>
      editable.value.tree && item !== root && item.placed && (!item.labelsRows || editable.value.table),

    add(parent = root.name): void {
      const label = edits.freeLabel(tree, "New concept");
      startNaming(label, edits.add(tree, parent, label));
    },
    group(): void {
      const label = edits.freeLabel(tree, "New group");
      startNaming(label, edits.group(tree, movable, label));
    },
    rename: (item: Item) => startNaming(item.name, tree),
    /** Takes the typed name, or drops the change if there is none. Returns false if the name is refused. */
    finishNaming(typed: string, focus: boolean): boolean {
      if (!naming) return true;
      const { item } = naming;
      const label = tidy(typed);
      if (!label) goTo(source.tree.has(item.name) ? item.name : item.parents[0], source.tree, focus);
      else if (!attempt(() => name(naming, label, focus))) return false;
      setNaming(undefined);
      return true;
    },

    move(names: readonly string[], parent: string, also = false): void {
      attempt(() => {
        const made = source.commit(edits.move(tree, names, parent, also));
        selection.select(names.map(made.nameOf));
        selection.reveal(made.nameOf(names[0]), true, made.tree);
        return `${describe(names)} ${names.length === 1 ? "is" : "are"} ${also ? "also" : "now"} under “${labelOf(tree, parent)}”.`;
      });
    },
    unlink(item: Item, parent: string): void {
      attempt(() => {
        source.commit(edits.unlink(tree, item, parent));
        return `“${item.label}” is no longer under “${labelOf(tree, parent)}”.`;
      });
    },
    shift(item: Item, by: -1 | 1): void {
      attempt(() => {
        source.commit(edits.shift(tree, item, by));
        selection.reveal(item.name, true);
        return `Moved “${item.label}” ${by < 0 ? "up" : "down"}.`;
      });
    },
    remove(): void {
      attempt(() => {
        const next = edits.remove(tree, movable);
        source.commit(next);
        const parent = tree.get(movable[0])?.parents.find((over) => next.get(over)?.placed);
        selection.select([]);
        selection.reveal(parent ?? root.name, true);
        const after = outlineText(next)
          ? "Every row is kept."
          : "That left nothing, so the table's own tree is back.";
        say(`Took ${describe(movable)} out of the tree. ${after}`, { action: { label: "Undo", run: undo } });
        return "";
      });
    },
  };
}
