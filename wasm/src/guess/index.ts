/**
 * Everything that is guessed about a table. A guess only ever fills an option that was not given, and the result
 * is those options, so a table that is opened with them is read the same way whatever has been edited since.
 */

import { RoughcutError } from "../api/error";
import type { Guess, Note, Role, Sheet, TableOptions } from "../api/table";
import { codeTable, type Layout } from "../coding";
import type { BinEnds } from "../coding/classes";
import type { Coding } from "../coding/coded";
import { missingTest } from "../coding/missing";
import { applyOptions, type SetColumn, withBlanksFilled } from "../coding/options";
import { entryText, type Profile, profileColumn } from "../coding/profile";
import { allRows, checkSize } from "../sheet/sheet";
import { quoteList } from "../sheet/words";
import { alternativesNotes, blankClassNotes, guessClasses } from "./classes";
import { guessCost } from "./costs";
import { type DecimalHints, tableDecimal } from "./decimal";
import { findDecision } from "./decision";
import { type Finding, settle } from "./finding";
import { guessLevels } from "./levels";
import { guessMissingWords } from "./missing-words";
import { guessNotation } from "./notation";
import { countNote, findCount, otherRoles } from "./roles";
import { guessBlank, guessType } from "./types";

/** The rows that have a decision, and the rest, which are the new cases. */
function splitRows(decision: SetColumn | undefined, every: Uint32Array): [Uint32Array, Uint32Array] {
  if (!decision) return [every, new Uint32Array(0)];
  const missing = missingTest(decision);
  const open = Uint8Array.from(decision.values.ends, (_, entry) =>
    Number(missing(entryText(decision, entry))),
  );
  if (!open.includes(1)) return [every, new Uint32Array(0)];
  return [
    every.filter((row) => !open[decision.codes[row]]),
    every.filter((row) => open[decision.codes[row]]),
  ];
}

function levelsNote(levels: readonly SetColumn[]): Note {
  const names = levels.map(({ name }) => name);
  const columns = Object.fromEntries(names.map((name) => [name, { role: "condition" as const }]));
  const label = levels.length > 1 ? "Use them as conditions" : "Use it as a condition";
  return {
    code: "levels",
    message: `The decision's tree was read from ${quoteList(names)}.`,
    fixes: [{ label, options: { levels: [], columns } }],
  };
}

/** Finds the count, the decision and the columns that spell its tree, and with them the rows to learn from. */
function guessFrame(columns: readonly SetColumn[], every: Uint32Array, options: TableOptions) {
  const known: Profile[] = [];
  const profileOf = (column: SetColumn) => {
    known[column.index] ??= profileColumn(column, every);
    return known[column.index];
  };
  const count = findCount(columns, profileOf);
  const named = options.levels?.flatMap((name) => columns.filter((column) => column.name === name));
  const { decision, sure, notes } =
    options.decision === null
      ? { decision: undefined, sure: true, notes: [] }
      : findDecision(columns, new Set([count, ...(named ?? [])]), profileOf);
  const [rows, newCaseRows] = splitRows(decision, every);
  const levels = decision
    ? (named?.filter((column) => column !== decision) ?? guessLevels(columns, decision, rows))
    : [];
  if (!named && levels.length > 0) notes.push(levelsNote(levels));
  if (decision && newCaseRows.length > 0) notes.push(...blankClassNotes(profileOf(decision)));
  const profiles = columns.map((column) =>
    rows === every ? profileOf(column) : profileColumn(column, rows),
  );
  return { count, decision, sure, levels, rows, newCaseRows, profiles, notes };
}

function guessCondition(found: Finding, typed: Profile, hints: DecimalHints): Finding {
  const blank = guessBlank(typed);
  if (!blank) return guessType(found);
  const filled = profileColumn(withBlanksFilled(settle(typed.column, blank.options)), typed.rows);
  return guessType({ ...guessNotation(filled, hints), notes: blank.notes });
}

function guessLayout(sheet: Sheet, options: TableOptions): Layout & { notes: Note[] } {
  checkSize(sheet.rowCount, sheet.columns.length);
  const columns = applyOptions(sheet, options).map((column) => ({
    ...column,
    options: { ...column.options, missingWords: guessMissingWords(column) },
  }));
  const {
    count,
    decision,
    sure,
    levels,
    profiles: typed,
    notes,
    ...rows
  } = guessFrame(columns, allRows(sheet), options);
  const hints = {
    given: options.decimal,
    usual: tableDecimal(typed.filter(({ column }) => column !== decision)),
  };
  const hasTree = levels.length > 0 || Boolean(options.tree?.trim() || decision?.options.tree?.trim());
  const found = typed.map((profile) =>
    profile.column === decision ? guessClasses(profile, hints, hasTree) : guessNotation(profile, hints),
  );

  const roles = new Map<SetColumn | undefined, Role>(levels.map((column) => [column, "ignore"]));
  roles.set(decision, "decision").set(count, "count");
  const others = otherRoles(
    found.flatMap(({ profile }) => (roles.has(profile.column) ? [] : profile)),
    columns,
  );
  notes.push(...others.notes);
  if (count && !count.options.role) notes.push(countNote(count));

  const profiles = columns.map((column, index): Profile => {
    const role = roles.get(column) ?? others.roles.get(column) ?? "ignore";
    const read = role === "condition" ? guessCondition(found[index], typed[index], hints) : found[index];
    const finding = role === "condition" && options.decision === null ? guessCost(read) : read;
    const takesPart = role !== "id" && role !== "ignore";
    if (takesPart) notes.push(...finding.notes);
    const settled = settle(finding.profile.column, takesPart ? finding.options : {});
    // The role is the one guess that may overrule the file, which can declare several decisions or ids.
    return {
      ...finding.profile,
      column: { ...settled, chosen: { ...settled.chosen, role }, options: { ...settled.options, role } },
    };
  });
  if (decision && !sure && !hasTree && rows.newCaseRows.length === 0)
    notes.unshift(...alternativesNotes(typed[decision.index], profiles[decision.index], profiles));
  return { profiles, levels, notes, ...rows };
}

/** Fails on bad options, but never on a cell. */
export function guessOptions(sheet: Sheet, options: TableOptions = {}): Guess {
  const { profiles, levels, newCaseRows, notes } = guessLayout(sheet, options);
  const columns = Object.fromEntries(profiles.map(({ column }) => [column.name, column.chosen]));
  return { options: { ...options, levels: levels.map(({ name }) => name), columns }, notes, newCaseRows };
}

/** Guesses what the options leave open, and codes the table. */
export function codeSheet(sheet: Sheet, options: TableOptions, binEnds: BinEnds): Coding {
  const layout = guessLayout(sheet, options);
  if (
    options.decision !== null &&
    !layout.profiles.some(({ column }) => column.options.role === "decision")
  ) {
    throw new RoughcutError(
      "no-decision",
      "No column is left to be the decision. Give one column that role.",
      {
        fixes: [{ label: "Rank the rows, with no decision", options: { decision: null } }],
      },
    );
  }
  const coding = codeTable(layout, options, binEnds);
  coding.facts.notes.unshift(...layout.notes);
  return coding;
}
