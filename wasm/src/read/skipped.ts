/** The notes for lines that did not become rows. */

import type { Note } from "../api/table";
import { isBlank, quote } from "../sheet/words";
import type { Row } from "./rows";

const SKIPPED = {
  title: "looks like a title, and was skipped",
  groups: "names groups of columns, and was skipped",
  units: "looks like the columns' units, and was skipped",
  questions: "describes a survey's questions, and was skipped",
  header: "repeats the column names, and was skipped",
  total: "looks like a row of totals, and was skipped",
  footnote: "looks like a remark, and was skipped",
  gap: "stands for rows that were not copied, so the table is not whole",
  weights: "was read as the columns' weights",
};

export type SkipKind = keyof typeof SKIPPED;

/** Past this many lines of one kind, a single note counts them. */
export const MAX_NOTED = 3;

function keepFix(lines: readonly number[], kept: ReadonlySet<number>): Note["fixes"] {
  const label = lines.length > 1 ? "Keep the lines" : "Keep the line";
  return [{ label, options: { reading: { keepLines: [...kept, ...lines] } } }];
}

export function skipNote({ cells, line }: Row, kind: SkipKind, kept: ReadonlySet<number>): Note {
  const start = quote(cells.find((cell) => !isBlank(cell))?.trim() ?? "");
  return {
    code: kind === "weights" ? "weight-row" : `skipped-${kind}`,
    message: `Line ${line} (${start}) ${SKIPPED[kind]}.`,
    fixes: keepFix([line], kept),
  };
}

export function skipNotes(rows: readonly Row[], kind: SkipKind, kept: ReadonlySet<number>): Note[] {
  if (rows.length <= MAX_NOTED) return rows.map((row) => skipNote(row, kind, kept));
  const { code, message } = skipNote(rows[0], kind, kept);
  const lines = rows.map(({ line }) => line);
  return [
    {
      code,
      message: `${message} The same goes for ${rows.length - 1} more lines.`,
      fixes: keepFix(lines, kept),
    },
  ];
}

/** `first` holds the first few of the `count` empty lines. */
export function emptyLineNotes(first: readonly number[], count: number): Note[] {
  const code = "skipped-empty";
  if (count > MAX_NOTED) return [{ code, message: `${count} empty lines were skipped.` }];
  return first.map((line) => ({ code, message: `Line ${line} is empty, and was skipped.` }));
}
