import { useState } from "preact/hooks";
import { checkLimit, readTable } from "roughcut";
import { conditionNames } from "../results/facts";
import { useWorkbench } from "../state";
import { Button, Dialog, Notice } from "../ui";
import type { SecondTable } from "./batch";

interface DialogProps {
  first: string;
  onRead: (table: SecondTable) => void;
  onClose: () => void;
}

/** Takes a table of cases to decide. The table of past decisions stays as it is. */
export function SecondTableDialog({ first, onRead, onClose }: DialogProps) {
  const study = useWorkbench().study.value;
  const [text, setText] = useState(first);
  const [error, setError] = useState<Error>();

  async function read(file?: File) {
    try {
      if (file) checkLimit("fileBytes", file.size, `“${file.name}”`, "Decide its rows in several parts.");
      const data = file ? new Uint8Array(await file.arrayBuffer()) : text;
      const { sheet } = await readTable(data, { fileName: file?.name, reading: { header: true } });
      onRead({ text: file ? "" : text, sheet });
    } catch (failure) {
      setError(failure as Error);
    }
  }

  function chooseFile() {
    const input = document.createElement("input");
    input.type = "file";
    input.onchange = () => input.files?.[0] && read(input.files[0]);
    input.click();
  }

  return (
    <Dialog title="Decide a second table" onClose={onClose}>
      <p class="muted">
        Paste its cells, with the column names in the first row. The columns may come in any order.
      </p>
      <textarea
        aria-label="Cases to decide"
        class="export-text"
        rows={8}
        placeholder={study && conditionNames(study).join(", ")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
      <div class="row">
        <Button icon="open" onClick={chooseFile}>
          Choose a file
        </Button>
        <span class="spacer" />
        <Button kind="primary" disabled={text.trim() === ""} onClick={() => read()}>
          Decide
        </Button>
      </div>
    </Dialog>
  );
}
