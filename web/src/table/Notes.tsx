import { useState } from "preact/hooks";
import { plural } from "roughcut";
import { ProposeDirections } from "../results/ProposeDirections";
import { useWorkbench } from "../state";
import { Button, ErrorNotice, Fixes, Icon } from "../ui";
import type { TableModel } from "./model";

const FIRST_SHOWN = 2;

/** Why the table does not open, if it does not, and all that was guessed about it, first what can be changed. */
export function Notes({ model }: { model: TableModel }) {
  const { guessed: doc, study, openError, reopen } = useWorkbench();
  const [shown, setShown] = useState<"first" | "all" | "none">("first");
  const error = openError.value;
  const faulty = model.faulty.value;
  const notes = [
    ...(doc.value.source?.notes ?? []),
    ...(doc.value.notes ?? []),
    ...((!error && study.value?.notes) || []),
  ]
    .filter((note, at, all) => all.findIndex(({ message }) => message === note.message) === at)
    .sort((a, b) => Number(!a.fixes?.length) - Number(!b.fixes?.length));
  const listed = notes.slice(0, { first: FIRST_SHOWN, all: notes.length, none: 0 }[shown]);

  return (
    <>
      {error && (
        <div class="table-error">
          <ErrorNotice error={error} onRetry={reopen}>
            {faulty && (
              <Button kind="link" onClick={() => model.goTo(faulty.row, faulty.column)}>
                Go to the cell
              </Button>
            )}
          </ErrorNotice>
        </div>
      )}
      {notes.length > 0 && (
        <div class="table-notes">
          <ul aria-label="Notes" tabIndex={shown === "none" ? undefined : 0}>
            {listed.map(({ code, message, fixes }) => (
              <li key={message}>
                <Icon name="info" />
                <span>
                  {message} <Fixes fixes={fixes} />
                  {code === "decision-order" && (
                    <ProposeDirections label="Order them and propose directions" />
                  )}
                </span>
              </li>
            ))}
            {listed.length < notes.length && (
              <li>
                <Button kind="link" onClick={() => setShown("all")}>
                  {plural(notes.length - listed.length, listed.length > 0 ? "more note" : "note")}
                </Button>
              </li>
            )}
          </ul>
          {shown !== "none" && (
            <Button icon="close" label="Hide the notes" onClick={() => setShown("none")} />
          )}
        </div>
      )}
    </>
  );
}
