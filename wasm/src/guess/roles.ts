/** Finds the count, the id, and the columns that are no conditions. */

import { RoughcutError } from "../api/error";
import type { Note, Role } from "../api/table";
import { countFixes } from "../coding/counts";
import { columnFix, type SetColumn } from "../coding/options";
import { distinctTexts, entryText, type Profile, rangeOf } from "../coding/profile";
import { looksNumeric } from "../sheet/quantities";
import * as names from "../sheet/usual-names";
import { groupBy, quote, quoteList } from "../sheet/words";
import { holdsDates } from "./dates";
import { evidentOrder, MAX_STEPS } from "./order";
import { wordsAreStrays } from "./quantities";

/** With fewer rows than this, values may all differ by chance. */
export const FEW_ROWS = 20;
/** An id may repeat a little: at least this share of its cells differ. */
const MIN_DISTINCT_IDS = 0.9;
/** New cases and deleted rows leave a few gaps in a numbering: it may span this many numbers a row. */
const MAX_NUMBERING_SPAN = 1.2;
/** Texts of this many words, on average, are sentences. */
const SENTENCE_WORDS = 5;

/** The one column with the role: the caller's choice, or else the file's last. */
export function given(columns: readonly SetColumn[], role: Role): SetColumn | undefined {
  const chosen = columns.filter((column) => column.chosen.role === role);
  if (chosen.length > 1) {
    const listed = quoteList(chosen.map(({ name }) => name));
    const message = `Only one column can be the ${role}, but ${listed} are. Give the others another role.`;
    throw new RoughcutError("bad-option", message, { place: { column: chosen[1].name } });
  }
  const declared = columns.filter((column) => column.options.role === role);
  return chosen[0] ?? (role === "id" ? declared[0] : declared.at(-1));
}

export const isOpen = (column: SetColumn) => column.options.role === undefined;

export function findCount(
  columns: readonly SetColumn[],
  profileOf: (column: SetColumn) => Profile,
): SetColumn | undefined {
  const last = columns.length - 1;
  const decisionIsNamed = columns.some(
    ({ name }) => names.saysDecision(name) || names.suggestsDecision(name),
  );
  const named = ({ name, index }: SetColumn) =>
    names.saysCount(name) || (index === last && decisionIsNamed && names.suggestsCount(name));
  const holdsCounts = (column: SetColumn) => {
    const { numberRows, wordRows, whole } = profileOf(column);
    return numberRows > wordRows && (whole || names.saysCount(column.name));
  };
  // With fewer than three columns, there would be no condition left.
  const guess = (column: SetColumn) => last >= 2 && isOpen(column) && !column.options.type && named(column);
  return given(columns, "count") ?? columns.findLast((column) => guess(column) && holdsCounts(column));
}

export function countNote(column: SetColumn): Note {
  const message = `${quote(column.name)} says how many cases each row stands for.`;
  return { code: "count", message, fixes: countFixes(column) };
}

/** Whether whole numbers count the rows off, or are serial numbers of one length under a name such as `invoice`. */
function isNumbering(profile: Profile, suggested: boolean): boolean {
  const { column, rows, numberRows } = profile;
  const [least, greatest] = rangeOf(profile);
  if (names.saysTrait(column.name)) return false;
  const first = column.index === 0;
  const unbroken = greatest - least < column.codes.length * MAX_NUMBERING_SPAN;
  const fromStart = least === 0 || least === 1 || (first && least % 100 === 1 && least < 1900);
  const serial = suggested && least >= 10_000 && String(least).length === String(greatest).length;
  return (
    numberRows === rows.length &&
    (serial || (unbroken && (fromStart || suggested || (first && rows.length >= 30))))
  );
}

/** Whether the cells name their rows, rather than describe them. Small tables need the name or place to agree. */
function looksLikeId(profile: Profile): boolean {
  const { column, rows, tally, numberRows, wordRows, format } = profile;
  const count = rows.length;
  if (count === 0) return false;
  if (names.saysId(column.name))
    return names.insistsOnId(column.name) || distinctTexts(profile).size >= MIN_DISTINCT_IDS * count;
  const suggested = names.suggestsId(column.name);
  const needed = count >= FEW_ROWS ? MIN_DISTINCT_IDS * count : count - Number(suggested && count > 5);
  if (tally.length < needed || count < (suggested ? 2 : column.index === 0 ? 4 : 6)) return false;
  if ((column.declared?.type && count < FEW_ROWS) || (numberRows > 0 && !profile.whole)) return false;
  if (format && (format.notation !== "number" || !/^\d*$/.test(format.example))) return false;
  const areNumbers = wordRows === 0 && !profile.hasCodes && !names.saysCode(column.name);
  if (areNumbers ? !isNumbering(profile, suggested) : wordsAreStrays(profile) || holdsDates(profile))
    return false;
  const texts = [...distinctTexts(profile)];
  if (texts.length < needed) return false;
  return (
    wordRows === 0 || !(texts.every(looksNumeric) || (count <= MAX_STEPS && evidentOrder(texts, column.name)))
  );
}

/** In a small table, `a1` beside `a2` is a condition even if its few values happen to differ. */
function isInSeries({ column, rows }: Profile, columns: readonly SetColumn[]): boolean {
  const { name } = column;
  return (
    rows.length < FEW_ROWS &&
    !names.saysNothing(name) &&
    !names.suggestsId(name) &&
    columns.some(
      (other) => names.continuesSeries(name, other.name) || names.continuesSeries(other.name, name),
    )
  );
}

/** Whether the column holds a few words in the margin, or free text under a name such as `Notes`. */
function looksLikeRemarks(profile: Profile): boolean {
  const { column, rows, numberRows, wordRows } = profile;
  if (numberRows > wordRows) return false;
  const distinct = () => distinctTexts(profile).size;
  if (names.saysRemark(column.name)) return distinct() < 2 || distinct() * 2 > wordRows;
  return (
    names.saysNothing(column.name) && wordRows > 0 && wordRows * 4 <= rows.length && distinct() === wordRows
  );
}

/** An open question is one that many skip, or answer at length. */
function looksLikeFreeText({ column, rows, words, numberRows, wordRows }: Profile): boolean {
  if (numberRows > wordRows || words.length * 2 <= wordRows || wordRows === 0) return false;
  const length = !column.values.joined.includes(" ")
    ? 1
    : words.reduce((sum, entry) => sum + entryText(column, entry).split(" ").length, 0) / words.length;
  if (names.suggestsRemark(column.name))
    return (
      wordRows * 2 <= rows.length || (length >= 2 && rows.length >= FEW_ROWS) || length >= SENTENCE_WORDS
    );
  return length >= SENTENCE_WORDS && column.index > 0 && words.length >= FEW_ROWS / 2;
}

const ASIDE = {
  survey: "was added by the survey tool",
  "entry-time": "says when each row was entered",
  remarks: "holds remarks",
  "free-text": "holds remarks",
  id: "names the rows",
};
type Aside = keyof typeof ASIDE;

/** Tells why a column of this table describes no case, if it does not. */
export function asideTest(columns: readonly SetColumn[]): (profile: Profile) => Aside | undefined {
  // A survey tool's own columns stand together, before the answers.
  const isRecord = ({ name }: SetColumn) =>
    names.saysSurvey(name) || names.saysSurveyRecord(name) || names.saysId(name);
  const records = columns.slice(
    0,
    Math.max(
      0,
      columns.findIndex((column) => !isRecord(column)),
    ),
  );
  const answersFrom = records.some(({ name }) => names.saysSurvey(name)) ? records.length : 0;
  return (profile) => {
    const { column, format } = profile;
    if (column.index < answersFrom && !(names.saysId(column.name) && looksLikeId(profile))) return "survey";
    if (names.saysEntryTime(column.name) && (format?.notation === "date" || holdsDates(profile)))
      return "entry-time";
    if (looksLikeRemarks(profile)) return "remarks";
    if (looksLikeFreeText(profile)) return "free-text";
    return looksLikeId(profile) && !isInSeries(profile, columns) ? "id" : undefined;
  };
}

function idNote(profile: Profile, isTheId: boolean): Note {
  const { column, tally } = profile;
  const repeated = [...tally.keys()]
    .filter((entry) => tally[entry] > 1)
    .map((entry) => entryText(column, entry))
    .filter(Boolean)
    .sort();
  const repeats = repeated.length > 0 ? ` More than one row has ${quoteList(repeated, 3)}.` : "";
  const [least, greatest] = rangeOf(profile);
  const isSerial =
    profile.wordRows === 0 &&
    !profile.hasCodes &&
    greatest - least >= column.codes.length * MAX_NUMBERING_SPAN;
  return {
    code: names.saysId(column.name) ? "id" : repeats ? "repeated-id" : isSerial ? "serial-id" : "id",
    message: `${quote(column.name)} names the rows, so it is ${isTheId ? "the id" : "left out"}, not a condition.${repeats}`,
    fixes: [columnFix("Use it as a condition", column, { role: "condition" })],
  };
}

function asideNotes(code: Aside, columns: SetColumn[]): Note[] {
  // A survey's many records share one note.
  return (code === "survey" ? [columns] : columns.map((column) => [column])).map((group) => {
    const several = group.length > 1;
    const finding = several ? "were added by the survey tool, so they are" : `${ASIDE[code]}, so it is`;
    const options = {
      columns: Object.fromEntries(group.map(({ name }) => [name, { role: "condition" as const }])),
    };
    return {
      code,
      message: `${quoteList(
        group.map(({ name }) => name),
        3,
      )} ${finding} left out.`,
      fixes: [{ label: several ? "Use them as conditions" : "Use it as a condition", options }],
    };
  });
}

/** Which of the columns are no conditions, and why. A guess never takes the last condition, unless it is named an id. */
function findAsides(profiles: readonly Profile[], all: readonly SetColumn[]): Map<SetColumn, Aside> {
  const asideOf = asideTest(all);
  // A column that the caller has set up, or that the file weighs or orders, is meant as a condition.
  const isPlain = ({ chosen, options }: SetColumn) =>
    !chosen.type &&
    !options.order &&
    !options.direction &&
    !options.tree &&
    !options.cuts &&
    options.weight === undefined;
  const asides = profiles.flatMap((profile): [SetColumn, Aside][] => {
    const aside = isOpen(profile.column) && isPlain(profile.column) ? asideOf(profile) : undefined;
    return aside ? [[profile.column, aside]] : [];
  });
  const candidates = profiles.filter(({ column }) => (column.options.role ?? "condition") === "condition");
  if (asides.length < candidates.length) return new Map(asides);
  const labels = asides.filter(([, aside]) => aside === "id");
  const named = labels.filter(
    ([{ name }]) => names.saysId(name) || (labels.length > 1 && names.suggestsId(name)),
  );
  const kept = named.length > 0 ? named : labels.slice(0, Math.min(1, labels.length - 1));
  return new Map(labels.length === 0 ? [] : [...asides.filter(([, aside]) => aside !== "id"), ...kept]);
}

/** The roles of the columns that are left, of `all`, once the decision, its levels and the count are known. */
export function otherRoles(
  profiles: readonly Profile[],
  all: readonly SetColumn[],
): { roles: Map<SetColumn, Role>; notes: Note[] } {
  const asides = findAsides(profiles, all);
  const roles = new Map<SetColumn, Role>();
  const notes: Note[] = [];
  let id = given(
    profiles.map(({ column }) => column),
    "id",
  );
  for (const profile of profiles) {
    const { column } = profile;
    const { role = "condition" } = column.options;
    if (asides.get(column) === "id") {
      id ??= column;
      notes.push(idNote(profile, id === column));
    }
    const isCondition = !asides.has(column) && (role === "condition" || role === "decision");
    roles.set(column, id === column ? "id" : isCondition ? "condition" : "ignore");
  }
  for (const [aside, group] of groupBy(asides.keys(), (column) => asides.get(column)))
    if (aside && aside !== "id") notes.push(...asideNotes(aside, group));
  return { roles, notes };
}
