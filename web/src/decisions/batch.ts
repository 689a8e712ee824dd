/** The cases that the Decisions tab decides, wherever they come from. */

import { type Case, cellAt, foldName, formatList, type Sheet, type Study } from "roughcut";
import { columnReader, conditionNames } from "../results/facts";

export interface Batch {
  /** Whether these are the table's own new cases. */
  own: boolean;
  /** What the engine is given. */
  source: Case[] | Sheet;
  nameOf(index: number): string;
  /** A case with all its cells, ids and ignored columns included. */
  caseAt(index: number): Case;
  /** The same under the names that the study has for its conditions. */
  conditionsAt(index: number): Case;
  cases(): Case[];
  warning?: string;
}

export function batchOf(study: Study, own: Sheet, second?: Sheet): Batch {
  const sheet = second ?? own;
  const rowOf = (index: number) => (second ? index : study.newCaseRows[index]);
  const nameFor = (role: string) => study.columns.find((column) => column.role === role)?.name;
  const names = sheet.columns.map(({ name }) => name);
  const find = (name = "") =>
    names.includes(name) ? name : names.find((other) => foldName(other) === foldName(name));
  const ids = columnReader(sheet, find(nameFor("id")) ?? "");
  // The table's own new cases have nothing in the decision column. A second table may hold the true decisions.
  const columns = [...sheet.columns.entries()].filter(
    ([, { name }]) => second || name !== nameFor("decision"),
  );
  const caseAt = (index: number) =>
    Object.fromEntries(columns.map(([at, { name }]) => [name, cellAt(sheet, rowOf(index), at)]));
  const lacking = conditionNames(study).filter((name) => !find(name));

  return {
    own: !second,
    source: second ?? study.newCases,
    nameOf: (index) => ids(rowOf(index)).trim() || `Case ${index + 1}`,
    caseAt,
    conditionsAt: (index) =>
      Object.fromEntries(
        conditionNames(study).flatMap((name) => {
          const column = find(name);
          return column === undefined ? [] : [[name, columnReader(sheet, column)(rowOf(index)).trim()]];
        }),
      ),
    cases: () =>
      Array.from({ length: second?.rowCount ?? study.newCases.length }, (_, index) => caseAt(index)),
    warning:
      lacking.length > 0
        ? `The second table has no column named ${formatList(lacking, "or")}, so any value matches there. If it has one under another name, rename it.`
        : undefined,
  };
}
