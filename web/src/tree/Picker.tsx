import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { formatCount } from "roughcut";
import { Dialog } from "../ui";
import { stepInRing } from "../ui/keys";
import { type Item, labelOf } from "./model";
import type { Editor, Picking } from "./useEditor";

const MAX_SHOWN = 50;

/** Chooses a concept by typing part of its name: the way to move one without dragging, or to find one. */
export function Picker({ editor, purpose }: { editor: Editor; purpose: Picking }) {
  const { tree, movable } = editor;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const [at, setAt] = useState(0);
  const matches = useMemo(() => {
    const sought = typed.trim().toLowerCase();
    const left = new Set(purpose === "find" ? [] : movable);
    const rank = ({ label, labelsRows }: Item) => (label.toLowerCase() === sought ? 0 : labelsRows ? 2 : 1);
    return [...tree.values()]
      .filter(
        ({ name, label, placed, parents }) =>
          placed &&
          !left.has(name) &&
          (purpose !== "link" || parents.length > 0) &&
          label.toLowerCase().includes(sought),
      )
      .sort((a, b) => rank(a) - rank(b));
  }, [tree, typed]);
  const shown = matches.slice(0, MAX_SHOWN);
  useLayoutEffect(() => list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);

  function choose({ name }: Item): void {
    // While the dialog is open, nothing behind it can take the focus.
    list.current?.closest("dialog")?.close();
    editor.setPicking(undefined);
    if (purpose === "find") editor.goTo(name);
    else editor.move(movable, name, purpose === "link");
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = event.key.startsWith("Arrow")
      ? stepInRing(event.key, ["ArrowUp", "ArrowDown"], at, shown.length || 1)
      : undefined;
    if (event.key === "Enter" && shown[at]) choose(shown[at]);
    else if (next === undefined) return;
    else setAt(next);
    event.preventDefault();
  }

  const titles = {
    find: "Find a concept",
    move: `Move ${editor.describe(movable)} under…`,
    link: `Also put ${editor.describe(movable)} under…`,
  };
  return (
    <Dialog title={titles[purpose]} onClose={() => editor.setPicking(undefined)}>
      <input
        type="text"
        role="combobox"
        aria-label="Concept"
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown[at] && `${id}-${at}`}
        placeholder="Type to filter"
        value={typed}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setAt(0);
        }}
      />
      <div
        ref={list}
        id={id}
        class="tree-choices scrolls"
        role="listbox"
        aria-label="Concepts"
        hidden={shown.length === 0}
      >
        {shown.map((item, index) => (
          <button
            key={item.name}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === at}
            onClick={() => choose(item)}
          >
            {item.label}{" "}
            <small class="muted">
              {item.parents.length > 0 &&
                `under ${item.parents.map((name) => labelOf(tree, name)).join(", ")}`}
            </small>
          </button>
        ))}
      </div>
      {matches.length === 0 && <p class="muted">No concept has that in its name.</p>}
      {matches.length > MAX_SHOWN && (
        <p class="muted">Type more to see the other {formatCount(matches.length - MAX_SHOWN)}.</p>
      )}
    </Dialog>
  );
}
