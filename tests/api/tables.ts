/** Views of a study or a sheet that are easy to compare. */

import { readTable, sheetReport } from "roughcut";

export const lines = (...rows) => rows.join("\n");
export const column = (study, name) => study.details.find((detail) => detail.name === name);
export const roles = (study) => study.columns.map(({ role }) => role);
export const codes = ({ notes }) => notes.map(({ code }) => code);
export const note = ({ notes }, code) => notes.find((candidate) => candidate.code === code);

/** The names, then each row. */
export function cellsOf(sheet) {
  const { columns, rows } = sheetReport(sheet);
  return [columns, ...rows].map((row) => row.map((cell) => cell.trim()));
}

export const readCells = async (data, options) => cellsOf((await readTable(data, options)).sheet);

/** Each concept's parents, by name. */
export function parents(concepts) {
  const entries = concepts
    .slice(1)
    .map(({ name, parents }) => [name, parents.map((at) => concepts[at].name).join(" + ")]);
  return Object.fromEntries(entries);
}

/** The error that the call must end in. */
export async function failure(call) {
  const error = await call.then(
    (result) => result.close?.(),
    (thrown) => thrown,
  );
  if (error?.name !== "RoughcutError") throw new Error(`Expected a RoughcutError, not ${error}`);
  return error;
}
