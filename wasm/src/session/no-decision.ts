import { RoughcutError } from "../api/error";
import type { CodedTable } from "../coding/coded";
import type { jobs } from "./jobs";

/** The jobs with which a call that learns the decision starts. */
const LEARNING: ReadonlySet<string> = new Set<keyof typeof jobs>([
  "rank",
  "explainScore",
  "importance",
  "gradeScore",
  "rules",
  "levelSearch",
  "compareLevels",
  "valueReducts",
  "planMining",
  "planTrials",
  "planAnswers",
  "planTest",
  "smallestChange",
  "rowsToCheck",
  "exportModel",
]);

/** A table of alternatives has nothing to learn from. */
export function checkHasDecision(table: CodedTable, job: string): void {
  if (table.decision !== undefined || !LEARNING.has(job)) return;
  const message =
    "The table has no decision to learn. Give one column that role, or rank the rows as alternatives.";
  throw new RoughcutError("no-decision", message);
}
