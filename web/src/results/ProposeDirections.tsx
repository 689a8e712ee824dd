import { useState } from "preact/hooks";
import { formatList, isOrdered, type Study, withOptions } from "roughcut";
import { useWorkbench } from "../state";
import { Button, Notice } from "../ui";

/** Gives a direction, from the data, to each condition that has none and can take one. */
export function ProposeDirections({ label }: { label: string }) {
  const { currentStudy, editable, editColumns, fail, say, undo } = useWorkbench();
  const [busy, setBusy] = useState(false);
  const study = currentStudy.value;

  async function propose(from: Study) {
    const columns = await from.proposeDirections();
    if (currentStudy.peek() !== from) return;
    const sentences = (["gain", "cost"] as const).flatMap((direction) => {
      const names = Object.keys(columns).filter((name) => columns[name].direction === direction);
      return names.length > 0 ? `${direction === "gain" ? "Gains" : "Costs"}: ${formatList(names)}.` : [];
    });
    if (sentences.length === 0)
      return say(
        "The data suggest no direction. Put a column's values in order in its header, and try again.",
      );
    editColumns(columns);
    say(`${sentences.join(" ")} Change any in its header.`, { action: { label: "Undo", run: undo } });
  }

  function start() {
    if (!study) return;
    setBusy(true);
    propose(study)
      .catch((error) => currentStudy.peek() === study && fail(error))
      .finally(() => setBusy(false));
  }
  if (!editable.value.table) return null;
  return (
    <Button kind="link" class="fix" disabled={busy || !study} onClick={start}>
      {label}
    </Button>
  );
}

/** For a table whose decision is graded, but whose conditions have no directions yet. */
export function DirectionsOffer() {
  const { study, editable, edit } = useWorkbench();
  if (!study.value || !editable.value.table || isOrdered(study.value) || study.value.grades.length < 2)
    return null;
  const { textbook, columns, newCases } = study.value;
  const mayBeAlternatives = textbook && newCases.length === 0 && columns.some(({ role }) => role === "id");
  return (
    <Notice>
      The decision is graded. With a direction for each condition, a better case never gets a lower grade.{" "}
      <ProposeDirections label="Propose directions" />
      {mayBeAlternatives && (
        <p>
          Are the rows options to choose from?{" "}
          <Button kind="link" onClick={() => edit((now) => withOptions(now, { decision: null }))}>
            Rank the rows, with no decision
          </Button>
        </p>
      )}
    </Notice>
  );
}
