import { useMemo, useState } from "preact/hooks";
import { checkLimit, type Reading, readTable, type Sheet } from "roughcut";
import { conditionNames } from "../results/facts";
import { useKept, useWorkbench } from "../state";
import { blockText } from "../table/cells";
import { indicesOf } from "../table/geometry";
import { Button, Dialog, ErrorNotice } from "../ui";

/** A larger table is too slow to mend in a text box. */
const MAX_CELLS = 50_000;

function textOf(sheet?: Sheet): string {
  if (!sheet || sheet.rowCount * sheet.columns.length > MAX_CELLS) return "";
  return blockText(sheet, indicesOf([0, sheet.rowCount]), [0, sheet.columns.length], true);
}

interface DialogProps {
  present?: Sheet;
  onRead: (table: Sheet) => void;
  onClose: () => void;
}

/** Takes a table of cases to decide. The table of past decisions stays as it is. */
export function SecondTableDialog({ present, onRead, onClose }: DialogProps) {
  const study = useWorkbench().study.value;
  // What is typed outlasts the dialog, until it has been read.
  const typed = useKept<string | undefined>("decisions.typed", undefined);
  const first = useMemo(() => textOf(present), [present]);
  const text = typed.value ?? first;
  const [failed, setFailed] = useState<{ error: Error; file?: File }>();

  async function read(file?: File, reading?: Reading) {
    try {
      if (file) checkLimit("fileBytes", file.size, `“${file.name}”`, "Decide its rows in several parts.");
      const data = file ? new Uint8Array(await file.arrayBuffer()) : text;
      const { sheet } = await readTable(data, {
        fileName: file?.name,
        reading: { header: true, ...reading },
      });
      typed.value = undefined;
      onRead(sheet);
    } catch (failure) {
      setFailed({ error: failure as Error, file });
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
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      {failed && (
        <ErrorNotice error={failed.error} onFix={({ options }) => read(failed.file, options.reading)} />
      )}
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
