/** From a sheet of texts to the coded table that the core takes, with all that was guessed on the way. */

import { RoughcutError } from "../api/error";
import type { ColumnDetail, Note, Role, TableOptions } from "../api/table";
import { pickTexts } from "../sheet/dictionary";
import { checkSize, type Sheet } from "../sheet/sheet";
import { quoteList } from "../sheet/words";
import { codeDecision, noClasses } from "./classes";
import type { CodedCondition, Coding } from "./coded";
import { codeCondition, detailOf, otherDetail } from "./columns";
import { readCounts } from "./counts";
import { chooseDecimal, tableDecimal } from "./decimal";
import { guessLevels } from "./levels";
import { markNotes, missingTest } from "./missing";
import { applyOptions, type SetColumn } from "./options";
import { entryText, type Profile, profileColumn } from "./profile";
import { findCount, findDecision, otherRoles } from "./roles";

export { codeCases, codeValue } from "./cases";
export { thresholdValue, valueText } from "./show";

/** The rows that have a decision, and the rest, which are the new cases. */
function splitRows(decision: SetColumn, allRows: Uint32Array): [Uint32Array, Uint32Array] {
  const missing = missingTest(decision);
  const open = Uint8Array.from(decision.values.ends, (_, entry) =>
    Number(missing(entryText(decision, entry))),
  );
  if (!open.includes(1)) return [allRows, new Uint32Array(0)];
  return [
    allRows.filter((row) => !open[decision.codes[row]]),
    allRows.filter((row) => open[decision.codes[row]]),
  ];
}

function levelsNote(levels: readonly SetColumn[]): Note {
  return {
    code: "levels",
    message: `The decision's tree was read from ${quoteList(levels.map(({ name }) => name))}.`,
    fixes: [
      {
        label: levels.length > 1 ? "Use them as conditions" : "Use it as a condition",
        options: { levels: [] },
      },
    ],
  };
}

/** Settles which rows are learned from and what each column is for. */
function layOut(sheet: Sheet, options: TableOptions) {
  const columns = applyOptions(sheet, options);
  const allRows = new Uint32Array(sheet.rowCount).map((_, row) => row);
  const count = findCount(columns, allRows);
  const namedLevels = options.levels?.flatMap((name) => columns.filter((column) => column.name === name));
  const { decision, notes } =
    options.decision === null
      ? { decision: undefined, notes: [] }
      : findDecision(columns, allRows, new Set([count, ...(namedLevels ?? [])]));
  if (!decision && options.decision !== null) {
    throw new RoughcutError(
      "no-decision",
      "No column is left to be the decision. Give one column that role.",
    );
  }
  const [rows, newCaseRows] = decision ? splitRows(decision, allRows) : [allRows, new Uint32Array(0)];
  const levels = decision
    ? (namedLevels?.filter((column) => column !== decision) ?? guessLevels(columns, decision, rows))
    : [];
  if (!namedLevels && levels.length > 0) notes.push(levelsNote(levels));

  const profiles = columns.map((column) => profileColumn(column, rows));
  const settled = new Map<SetColumn, Role>(levels.map((column) => [column, "ignore"]));
  if (decision) settled.set(decision, "decision");
  if (count) settled.set(count, "count");
  const others = otherRoles(profiles.filter(({ column }) => !settled.has(column)));
  const roles = columns.map((column) => settled.get(column) ?? others.roles.get(column) ?? "ignore");
  return {
    columns,
    profiles,
    roles,
    decision,
    levels,
    rows,
    newCaseRows,
    notes: [...notes, ...others.notes],
  };
}

/** The column of few values that is likeliest to be the decision, if the one that was found is not. */
function rivalDecision(profiles: readonly Profile[], roles: readonly Role[]): SetColumn | undefined {
  return profiles.findLast(({ column, tally }) => roles[column.index] === "condition" && tally.length <= 20)
    ?.column;
}

export function codeSheet(sheet: Sheet, options: TableOptions): Coding {
  checkSize(sheet.rowCount, sheet.columns.length);
  const { columns, profiles, roles, decision, levels, rows, newCaseRows, notes } = layOut(sheet, options);
  const usualDecimal = tableDecimal(profiles.filter(({ column }) => column !== decision));
  const decimals = profiles.map((profile, index) => {
    const { decimal, notes: doubts } = chooseDecimal(profile, options.decimal, usualDecimal);
    if (roles[index] === "condition" || roles[index] === "count") notes.push(...doubts);
    return decimal;
  });

  const counted = roles.includes("count") ? readCounts(profiles[roles.indexOf("count")]) : undefined;
  const counts = counted?.counts ?? new Uint32Array(rows.length).fill(1);
  const outline = options.tree?.trim() ? options.tree : decision?.options.tree;
  const decided =
    decision &&
    codeDecision(profiles[decision.index], {
      counts,
      levels,
      outline,
      rival: rivalDecision(profiles, roles),
    });
  const classes = decided ?? noClasses(counts);
  notes.push(...(counted?.notes ?? []), ...(decision ? markNotes(decision) : []), ...(decided?.notes ?? []));

  const conditions: CodedCondition[] = [];
  const details = profiles.map((profile, index): ColumnDetail => {
    const role = roles[index];
    if (decided && role === "decision") {
      const detail = detailOf(profile, role, { type: decided.type, holdsNumbers: false }, decided.values);
      return { ...detail, concepts: classes.concepts };
    }
    if (role !== "condition") return otherDetail(profile, role);
    const coded = codeCondition(profile, decimals[index], counts);
    conditions.push(coded.condition);
    notes.push(...coded.notes);
    return coded.detail;
  });

  const id = columns.find(({ index }) => roles[index] === "id");
  const shown = columns.filter((column) => column === id || roles[column.index] === "condition");
  const newCases = Array.from(newCaseRows, (row) =>
    Object.fromEntries(shown.map((column) => [column.name, entryText(column, column.codes[row])])),
  );
  return {
    table: {
      conditions,
      concepts: classes.concepts,
      decisions: classes.decisions,
      decision: decision?.name,
      grades: classes.grades,
      counts,
      missing: options.missing ?? "value",
      ...(id && {
        ids: pickTexts(
          id.values,
          rows.map((row) => id.codes[row]),
        ),
      }),
      otherColumns: columns.filter(({ index }) => roles[index] !== "condition").map(({ name }) => name),
    },
    facts: {
      columns: details.map(({ name, role, type, direction, weight }) => ({
        name,
        role,
        type,
        ...(direction && { direction }),
        weight,
      })),
      details,
      rowCount: rows.length,
      newCases,
      notes,
      concepts: classes.concepts,
      grades: Array.from(classes.grades, (concept) => classes.concepts[concept].name),
      rowConcepts: classes.decisions,
      sheetRows: rows,
      newCaseRows,
    },
  };
}
