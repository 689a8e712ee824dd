import { useState } from "preact/hooks";
import { type Fix, sheetFromRows } from "roughcut";
import { newDoc, type Source, useWorkbench } from "../state";
import { Button, Dialog, ErrorNotice } from "../ui";

/** A longer text would stall the box, so it is kept but not shown. */
const MAX_SHOWN = 200_000;
const SAMPLE = "outlook,wind,play\nsunny,weak,yes\nrain,strong,no\nrain,weak,?";

function blankDoc() {
  const names = ["a", "b", "c", "decision"];
  // A few typed cells are no ground for guessing what a column is for.
  const columns = Object.fromEntries(
    names.map((name) => [name, { role: name === "decision" ? "decision" : "condition" } as const]),
  );
  return newDoc("New table", sheetFromRows(names, new Array(8).fill([])), { columns });
}

export function IntakeDialog() {
  const asking = useWorkbench().intake.asking.value;
  return asking ? <Ask key={asking} {...asking} /> : null;
}

function Ask({ source, error }: { source?: Source; error?: Error }) {
  const { intake } = useWorkbench();
  const given = source?.data;
  const [text, setText] = useState(typeof given === "string" && given.length <= MAX_SHOWN ? given : "");

  function onFix({ options }: Fix) {
    if (source) intake.take({ ...source, reading: { ...source.reading, ...options.reading } });
  }

  function onPaste(event: ClipboardEvent) {
    const data = event.clipboardData?.getData("text/plain") ?? "";
    if (text !== "" || !data.trim().includes("\n")) return;
    event.preventDefault();
    intake.take({ data });
  }

  return (
    <Dialog
      title={error ? "That could not be read" : "Use your table"}
      onClose={() => (intake.asking.value = undefined)}
    >
      {error ? (
        <ErrorNotice error={error} onFix={onFix} />
      ) : (
        <p class="muted">
          Give it one row for each past case, and a column with the decision. A row whose decision is <b>?</b>{" "}
          is a new case to decide.
        </p>
      )}
      <textarea
        aria-label="Table as text"
        rows={9}
        wrap="off"
        spellcheck={false}
        placeholder={`Paste cells here, or type CSV:\n\n${SAMPLE}`}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onPaste={onPaste}
      />
      <div class="row">
        <Button icon="open" onClick={intake.chooseFile}>
          Choose a file…
        </Button>
        <Button kind="quiet" onClick={() => intake.show(blankDoc())}>
          Start empty
        </Button>
        <span class="spacer" />
        <Button kind="primary" disabled={text.trim() === ""} onClick={() => intake.take({ data: text })}>
          Open
        </Button>
      </div>
      <p class="muted small">
        You can also paste or drop anywhere on the page: CSV, xlsx, Markdown, ARFF, Orange or a saved study.
        Your data never leaves this device.
      </p>
    </Dialog>
  );
}
