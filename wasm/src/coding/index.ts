/** From columns of texts, with their roles and types settled, to the coded table that the core takes. */

import type { Column, ColumnDetail, Note, Role, TableOptions } from "../api/table";
import { pickTexts } from "../sheet/dictionary";
import { type BinEnds, codeDecision, noClasses } from "./classes";
import type { CodedCondition, Coding } from "./coded";
import { codeCondition, detailOf, otherDetail, readCells } from "./columns";
import { readCounts } from "./counts";
import { errorCellNotes } from "./faults";
import type { SetColumn } from "./options";
import { entryText, type Profile } from "./profile";
import { dropMissing, isTextbook } from "./rows";

export { codeCases, codeValue } from "./cases";
export { thresholdValue, valueText } from "./show";

/** A table about which nothing is left to guess. */
export interface Layout {
  /** One for each column, whose options hold its role. */
  profiles: Profile[];
  /** The columns that name the concepts above the decision. */
  levels: SetColumn[];
  /** The sheet's rows that have a decision, and the rest. */
  rows: Uint32Array;
  newCaseRows: Uint32Array;
}

function summaryOf({ name, role, type, direction, weight }: ColumnDetail): Column {
  return { name, role, type, ...(direction && { direction }), weight };
}

export function codeTable(
  { profiles, levels, rows, newCaseRows }: Layout,
  options: TableOptions,
  binEnds: BinEnds,
): Coding {
  const having = (...roles: Role[]) =>
    profiles.filter(({ column }) => roles.includes(column.options.role ?? "ignore"));
  const [[decision], [count], [id]] = [having("decision"), having("count"), having("id")];
  const counted = count && readCounts(count);
  const counts = counted?.counts ?? new Uint32Array(rows.length).fill(1);
  const cells = having("condition").map(readCells);
  if (options.missing === "drop") {
    for (const { codes, values } of cells) dropMissing(counts, codes, values.count);
  }
  const decided =
    decision &&
    codeDecision(decision, {
      counts,
      levels,
      binEnds,
      outline: options.tree?.trim() ? options.tree : decision.column.options.tree,
      rival: having("condition").findLast(({ tally }) => tally.length <= 20)?.column,
    });
  const { concepts, decisions, grades } = decided ?? noClasses(counts);
  const notes: Note[] = [...(counted?.notes ?? []), ...(decided?.notes ?? [])];
  notes.push(...having("condition", "decision").flatMap((profile) => errorCellNotes(profile, newCaseRows)));

  const textbook = isTextbook(counts, [decisions, ...cells.map(({ codes }) => codes)]);
  const conditions: CodedCondition[] = [];
  const details = profiles.map((profile): ColumnDetail => {
    if (profile === decision) return { ...detailOf(profile, decided.type, decided.values), concepts };
    if (profile.column.options.role !== "condition") return otherDetail(profile);
    const coded = codeCondition(cells[conditions.length], counts, textbook);
    conditions.push(coded.condition);
    notes.push(...coded.notes);
    return coded.detail;
  });

  const hasCuts = conditions.some(({ thresholds, cuts }) => thresholds && cuts.method !== "auto");
  const numbers = textbook && !hasCuts ? "raw" : "intervals";

  const shown = having("id", "condition").map(({ column }) => column);
  const newCases = Array.from(newCaseRows, (row) =>
    Object.fromEntries(shown.map((column) => [column.name, entryText(column, column.codes[row])])),
  );
  return {
    table: {
      conditions,
      concepts,
      decisions,
      decision: decision?.column.name,
      details,
      count: details.find(({ role }) => role === "count")?.name,
      grades,
      counts,
      textbook,
      numbers,
      missing: options.missing ?? "value",
      ...(id && {
        ids: pickTexts(
          id.column.values,
          rows.map((row) => id.column.codes[row]),
        ),
      }),
      otherColumns: having("decision", "id", "count", "ignore").map(({ column }) => column.name),
    },
    facts: {
      columns: details.map(summaryOf),
      details,
      rowCount: rows.length,
      rowCounts: counts,
      textbook,
      numbers,
      newCases,
      notes,
      concepts,
      grades: Array.from(grades, (concept) => concepts[concept].name),
      rowConcepts: decisions,
      sheetRows: rows,
      newCaseRows,
    },
  };
}
