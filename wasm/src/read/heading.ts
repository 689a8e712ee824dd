/** Settles the top of a table: its titles, the columns' names, and what it declares about them. */

import type { ColumnOptions, Note, Reading } from "../api/table";
import { isBlank, tidy } from "../sheet/words";
import { orangeHeader, orangePrefixes } from "./orange";
import type { Row } from "./rows";
import {
  headerEvidence,
  lacksCorner,
  secondHeading,
  startsWithRowNames,
  surveyHeading,
  titleCount,
} from "./signs";
import { skipNote } from "./skipped";

/** What is known of the text that the rows came from. */
export interface Dialect {
  separator?: string;
  isTabFile?: boolean;
  /** The format lets a row leave out its last cells. */
  rowsEndEarly?: boolean;
  /** What the format says of each column. */
  declared?: ColumnOptions[];
}

export interface Heading {
  /** The row of names as it was typed, if there is one. */
  header?: string[];
  /** One for each column; "" where it has no name. */
  names: string[];
  declared: ColumnOptions[];
  /** The rows of `head` that come after the heading. */
  body: Row[];
  /** The line of an Orange header's flags, which may be empty. */
  flagLine?: number;
  notes: Note[];
}

const ROW_NAME = "row name";

function headerNote(named: boolean): Note {
  return {
    code: named ? "header" : "no-header",
    message: named
      ? "The first row was taken as the columns' names."
      : "The first row looks like data, so the columns were given names.",
    fixes: [
      { label: named ? "Read it as data" : "Use it as the names", options: { reading: { header: !named } } },
    ],
  };
}

/** `head` holds the first rows that are not empty. */
export function readHeading(head: readonly Row[], reading: Reading, dialect: Dialect): Heading {
  const kept = new Set(reading.keepLines);
  const notes = head.slice(0, titleCount(head, kept)).map((row) => skipNote(row, "title", kept));
  const rows = head.slice(notes.length);
  const [first, ...rest] = rows;
  const unnamed = { names: first.cells.map(() => ""), declared: [], body: rows, notes };
  if (reading.header === false) return unnamed;

  const orange = orangeHeader(first, rest, dialect.isTabFile ?? false);
  if (orange) {
    const { declared, lastLine: flagLine } = orange;
    const body = rest.filter(({ line }) => line > flagLine);
    return { header: first.cells, names: first.cells.map(tidy), declared, body, flagLine, notes };
  }

  const prefixed = orangePrefixes(first.cells);
  if (prefixed) return { header: first.cells, ...prefixed, body: rest, notes };

  const questions = surveyHeading(rest).filter(({ line }) => !kept.has(line));
  if (questions.length > 0) {
    notes.push(...questions.map((row) => skipNote(row, "questions", kept)));
    const body = rest.filter((row) => !questions.includes(row));
    return { header: first.cells, names: first.cells.map(tidy), declared: [], body, notes };
  }

  let header = first.cells;
  const second = rows.slice(0, 2).some(({ line }) => kept.has(line)) ? undefined : secondHeading(rows);
  if (second) {
    const [row] = rest.splice(0, 1);
    if (second === "names")
      header = row.cells.map((cell, at) => (isBlank(cell) ? (first.cells[at] ?? "") : cell));
    notes.push(second === "names" ? skipNote(first, "groups", kept) : skipNote(row, "units", kept));
  }
  // Between commas, an extra cell in every row is more likely a decimal comma.
  if (dialect.separator !== "," && lacksCorner(header, rest)) header = ["", ...header];

  const evidence = reading.header || second ? 1 : headerEvidence(header, rest);
  if (evidence <= 0) notes.push(headerNote(evidence === 0));
  if (evidence < 0) return unnamed;
  const names = header.map(tidy);
  if (names[0] === "" && !names.includes(ROW_NAME) && startsWithRowNames(rest)) names[0] = ROW_NAME;
  return { header, names, declared: [], body: rest, notes };
}
