/** The cases that the Decisions tab decides, wherever they come from. */

import { type Case, cellAt, type Sheet, type Study } from "roughcut";
import { columnReader, conditionNames } from "../attributes/facts";
import { formatList } from "../ui/format";

export interface SecondTable {
  /** What was pasted; empty for a file. */
  text: string;
  sheet: Sheet;
}

export interface Batch {
  /** What the engine is given. */
  source: Case[] | Sheet;
  nameOf(index: number): string;
  /** A case with all its cells, ids and ignored columns included. */
  caseAt(index: number): Case;
  cases(): Case[];
  warning?: string;
}

const fold = (name: string) => name.trim().toLowerCase();

export function batchOf(study: Study, own: Sheet, second?: SecondTable): Batch {
  const sheet = second?.sheet ?? own;
  const rowOf = (index: number) => (second ? index : study.newCaseRows[index]);
  const nameFor = (role: string) => study.columns.find((column) => column.role === role)?.name;
  const find = (name?: string) =>
    sheet.columns.find((column) => name !== undefined && fold(column.name) === fold(name))?.name;
  const ids = columnReader(sheet, find(nameFor("id")) ?? "");
  // The table's own new cases have nothing in the decision column. A second table may hold the true decisions.
  const columns = [...sheet.columns.entries()].filter(
    ([, { name }]) => second || name !== nameFor("decision"),
  );
  const caseAt = (index: number) =>
    Object.fromEntries(columns.map(([at, { name }]) => [name, cellAt(sheet, rowOf(index), at)]));
  const lacking = conditionNames(study).filter((name) => !find(name));

  return {
    source: second?.sheet ?? study.newCases,
    nameOf: (index) => ids(rowOf(index)).trim() || `Case ${index + 1}`,
    caseAt,
    cases: () =>
      Array.from({ length: second?.sheet.rowCount ?? study.newCases.length }, (_, index) => caseAt(index)),
    warning:
      lacking.length > 0
        ? `The second table has no column named ${formatList(lacking, "or")}, so any value matches there. If it has one under another name, rename it.`
        : undefined,
  };
}
