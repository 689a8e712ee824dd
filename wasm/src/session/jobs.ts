/** Everything that a worker can be asked to do. */

import type { OpenOptions, ReadResult } from "../api/table";
import type { Coding } from "../coding/coded";
import { writeReport, writeStudyReport } from "../export/write";
import { codeSheet, guessOptions } from "../guess";
import { sortedRows } from "../guess/column";
import { readSheet } from "../read";
import { alternativeJobs } from "./alternatives";
import { attributeJobs } from "./attributes";
import type { Core } from "./core";
import { decidingJobs } from "./deciding";
import { dominanceJobs } from "./dominance";
import { explainingJobs } from "./explaining";
import { exportJobs } from "./exporting";
import { fittingJobs } from "./fitting";
import { listJobs } from "./list";
import { rankingJobs } from "./ranking";
import { ruleJobs } from "./rules";
import { validationJobs } from "./validation";
import { votingJobs } from "./voting";

/** Each takes the study's session first. */
export const jobs = {
  ...attributeJobs,
  ...dominanceJobs,
  ...rankingJobs,
  ...alternativeJobs,
  ...fittingJobs,
  ...ruleJobs,
  ...listJobs,
  ...decidingJobs,
  ...explainingJobs,
  ...exportJobs,
  ...validationJobs,
  ...votingJobs,
};

/** These need no study. */
export const plainJobs = {
  readSheet,
  guessOptions,
  sortedRows,
  writeReport,
  readForColumns,
  writeStudyReport,
};

/** Settings for columns that the first row names show that row to be the header, however it looks. */
async function readForColumns(
  data: string | Uint8Array,
  options: Omit<OpenOptions, "table">,
): Promise<ReadResult> {
  const { fileName, reading, columns } = options;
  const holdsColumns = ({ sheet }: ReadResult) =>
    Object.keys(columns ?? {}).every((name) => sheet.columns.some((column) => column.name === name));
  const guessed = await readSheet(data, { fileName, reading });
  if (!guessed.notes.some(({ code }) => code === "no-header") || holdsColumns(guessed)) return guessed;
  const headed = await readSheet(data, { fileName, reading: { ...reading, header: true } });
  return holdsColumns(headed) ? headed : guessed;
}

export async function openSource(
  core: Core,
  { table, fileName, reading, ...options }: OpenOptions,
): Promise<Coding> {
  if (typeof table !== "string" && !(table instanceof Uint8Array))
    return codeSheet(table, options, core.binEnds);
  const { sheet, notes } = await readForColumns(table, { fileName, reading, ...options });
  const coding = codeSheet(sheet, options, core.binEnds);
  coding.facts.notes.unshift(...notes);
  return coding;
}
