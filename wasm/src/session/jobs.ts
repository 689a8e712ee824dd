/** Everything that a worker can be asked to do. */

import type { OpenOptions } from "../api/table";
import { codeSheet } from "../coding";
import type { Coding } from "../coding/coded";
import { writeReport } from "../export/write";
import { readSheet } from "../read";
import { attributeJobs } from "./attributes";
import { decidingJobs } from "./deciding";
import { rankingJobs } from "./ranking";
import { ruleJobs } from "./rules";
import { validationJobs } from "./validation";

/** Each takes the study's session first. */
export const jobs = { ...attributeJobs, ...rankingJobs, ...ruleJobs, ...decidingJobs, ...validationJobs };

/** These need no study. */
export const plainJobs = { readSheet, writeReport };

export async function openSource({ table, fileName, reading, ...options }: OpenOptions): Promise<Coding> {
  if (typeof table !== "string" && !(table instanceof Uint8Array)) return codeSheet(table, options);
  const { sheet, notes } = await readSheet(table, { fileName, reading });
  const coding = codeSheet(sheet, options);
  coding.facts.notes.unshift(...notes);
  return coding;
}
