import { useMemo } from "preact/hooks";
import { formatCount } from "roughcut";
import { Button } from "../ui";
import { runKey } from "./commands";
import { rootOf, unplaced } from "./model";
import type { Editor } from "./useEditor";

const MAX_SHOWN = 100;

/** The values that the tree lacks. They are dragged into it, or selected and then moved or grouped. */
export function Tray({ editor }: { editor: Editor }) {
  const { tree, selection, locked } = editor;
  const items = useMemo(() => unplaced(tree), [tree]);
  if (items.length === 0) return null;
  const root = rootOf(tree);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div class="tree-tray scrolls" role="group" aria-label="Not placed yet">
      <span class="muted">Not placed yet</span>
      {items.slice(0, MAX_SHOWN).map(({ name, count }) => (
        <button
          key={name}
          type="button"
          class="tree-chip"
          data-concept={name}
          aria-pressed={selection.selected.has(name)}
          onClick={() =>
            editor.items.some(({ placed }) => placed) && !selection.several
              ? selection.select([name])
              : selection.toggle(name)
          }
          onKeyDown={(event) => event.key !== "Enter" && runKey(editor, event) && event.preventDefault()}
        >
          <span>{name}</span> {count !== undefined && <small>{formatCount(count)}</small>}
        </button>
      ))}
      {items.length > MAX_SHOWN && (
        <span class="muted">and {formatCount(items.length - MAX_SHOWN)} more</span>
      )}
      {!locked && items.length > 1 && (
        <Button
          kind="link"
          onClick={() =>
            editor.move(
              items.map(({ name }) => name),
              root.name,
            )
          }
        >
          Put all under {root.label}
        </Button>
      )}
    </div>
  );
}
