/** The case that a link or an element names. One that does not fit the table is an error, not another case. */

import { effect } from "@preact/signals";
import { type Case, columnNamed, formatList, plural, RoughcutError } from "roughcut";
import type { ChosenView, Doc, Workbench } from "../state";

/** The document with these values as its case, or with none but the table's own. */
export function withCase(doc: Doc, cells: Case | undefined): Doc {
  if (!cells) return doc.case ? { ...doc, case: undefined } : doc;
  const named = Object.entries(cells).map(([name, value]) => {
    const column = columnNamed(doc.sheet, name);
    if (column !== undefined) return [column, value];
    const names = formatList(
      doc.sheet.columns.map((own) => `“${own.name}”`),
      "or",
      30,
    );
    throw new RoughcutError(
      "unknown-column",
      `The case names “${name}”, which is not a column. Use ${names}.`,
    );
  });
  return { ...doc, case: Object.fromEntries(named) };
}

/** Waits for the table to open, and rejects if it has too few new cases for the view's. */
export async function checkCaseNumber(workbench: Workbench, { caseIndex }: ChosenView): Promise<void> {
  if (!caseIndex) return;
  let stop = () => {};
  await new Promise<void>((opened) => {
    stop = effect(() => void (workbench.opening.value || opened()));
  });
  stop();
  const count = workbench.currentStudy.peek()?.newCases.length;
  if (count === undefined || caseIndex < count) return;
  throw new RoughcutError(
    "bad-option",
    `There is no case ${caseIndex + 1}: the table has ${plural(count, "new case")}. Give a lower number, or values as JSON.`,
  );
}
