/** Small things that the views look up in a study. */

import { cellAt, conditionsOf, type Sheet, type Study } from "roughcut";

export function conditionNames(study: Study): string[] {
  return conditionsOf(study).map(({ name }) => name);
}

/** The rows that the results speak of: not those dropped for a missing cell, nor those of count 0. */
export function rowsInUse(study: Study): number[] {
  return [...study.rowCounts.keys()].filter((row) => study.rowCounts[row] > 0);
}

/** A rough guide to how long an analysis of the table takes. */
export function cellCount(study: Study): number {
  return study.rowCount * conditionsOf(study).length;
}

export function decisionOf(study: Study, row: number): string {
  return study.concepts[study.rowConcepts[row]].name;
}

/** Reads the named column of a sheet, by the row's place in the sheet. */
export function columnReader(sheet: Sheet, name: string): (row: number) => string {
  const column = sheet.columns.findIndex((other) => other.name === name);
  return (row) => (column >= 0 && row < sheet.rowCount ? cellAt(sheet, row, column) : "");
}

/** A new case's id, or else its number among the new cases. */
export function newCaseName(study: Study, sheet: Sheet, index: number): string {
  const ids = study.columns.find(({ role }) => role === "id");
  return (ids && columnReader(sheet, ids.name)(study.newCaseRows[index]).trim()) || `Case ${index + 1}`;
}
