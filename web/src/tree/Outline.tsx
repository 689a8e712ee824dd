import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useWorkbench } from "../state";
import { breakLine, indent } from "./indent";

const PAUSE_MS = 250;

interface Props {
  text: string;
  onChange: (text: string) => void;
}

/** The tree as text. What is typed is handed on at each pause, and is never reformatted. */
export function Outline({ text, onChange }: Props) {
  const { editable, undo, redo } = useWorkbench();
  const hint = useId();
  const [draft, setDraft] = useState<string>();
  // Tab indents only once the reader has started work here, so that tabbing through the page is never trapped.
  const working = useRef(false);
  const locked = !editable.value.tree;

  function flush(): void {
    if (draft === undefined) return;
    onChange(draft);
    // An emptied outline brings back the table's own tree, whose text must not refill the box under the caret.
    if (draft !== "") setDraft(undefined);
  }
  useEffect(() => {
    const timer = setTimeout(flush, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  function leave(): void {
    working.current = false;
    flush();
    setDraft(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const area = event.currentTarget as HTMLTextAreaElement;
    const key = event.key.toLowerCase();
    if (locked || event.isComposing) return;
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      leave();
      (key === "y" || event.shiftKey ? redo : undo)();
    } else if (key === "enter" || (key === "tab" && working.current)) {
      const typing = { text: area.value, start: area.selectionStart, end: area.selectionEnd };
      const next = key === "enter" ? breakLine(typing) : indent(typing, event.shiftKey);
      area.value = next.text;
      area.setSelectionRange(next.start, next.end);
      setDraft(next.text);
    } else {
      if (key !== "shift") working.current = key !== "escape" && key !== "tab";
      return;
    }
    event.preventDefault();
  }

  return (
    <div class="tree-outline">
      <textarea
        aria-label="Outline"
        aria-describedby={hint}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        readOnly={locked}
        value={draft ?? text}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onPointerDown={() => (working.current = true)}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      <p id={hint} class="muted" hidden={locked}>
        One concept a line. Tab indents; Esc, then Tab, moves on.
      </p>
    </div>
  );
}
