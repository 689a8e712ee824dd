import type { IconName } from "../ui";
import { labelOf } from "./model";
import type { Editor } from "./useEditor";

interface Command {
  label: string;
  run: () => void;
  icon?: IconName;
  /** The keys that run it while a concept has the focus. The first is shown as its hint. */
  keys?: string[];
  hint?: string;
}

/** What can be done with the selection as it stands. The bar, the menu and the keyboard all offer this list. */
export function commandsFor(editor: Editor): Command[] {
  const { items, movable, tree } = editor;
  if (editor.locked) return [];
  const one = items.length === 1 && items[0].placed ? items[0] : undefined;
  const some = movable.length > 0;
  const placed = some && items.some((item) => item.placed);
  const commands: (Command | false | undefined)[] = [
    one && { label: "Add under", icon: "plus", keys: ["A", "Insert"], run: () => editor.add(one.name) },
    one &&
      editor.canRename(one) && {
        label: "Rename",
        icon: "edit",
        keys: ["Enter", "F2"],
        run: () => editor.rename(one),
      },
    some && { label: "Group", icon: "tree", keys: ["G"], run: editor.group },
    some && { label: "Move to…", icon: "move", keys: ["M"], run: () => editor.setPicking("move") },
    placed && { label: "Delete", icon: "trash", keys: ["Delete", "Backspace"], run: editor.remove },
    placed && { label: "Add a parent…", keys: ["P"], run: () => editor.setPicking("link") },
    ...(one && one.parents.length > 1 ? one.parents : []).map(
      (parent) =>
        one && { label: `Take from under “${labelOf(tree, parent)}”`, run: () => editor.unlink(one, parent) },
    ),
    one && some && { label: "Move up", keys: ["Alt+ArrowUp"], run: () => editor.shift(one, -1) },
    one && some && { label: "Move down", keys: ["Alt+ArrowDown"], run: () => editor.shift(one, 1) },
  ];
  return commands
    .filter((command) => !!command)
    .map((command) => ({
      ...command,
      hint: command.keys?.[0].replace("ArrowUp", "↑").replace("ArrowDown", "↓"),
    }));
}

/** Runs the command that a key stands for. Returns whether there was one. */
export function runKey(editor: Editor, event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return false;
  const key = `${event.altKey ? "Alt+" : ""}${event.key}`.toLowerCase();
  const command = commandsFor(editor).find(({ keys }) => keys?.some((each) => each.toLowerCase() === key));
  command?.run();
  return command !== undefined;
}
