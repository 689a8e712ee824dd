/** Finds the decision, the count and the id among the columns. */

import { RoughcutError } from "../api/error";
import type { Note, Role } from "../api/table";
import * as names from "../sheet/usual-names";
import { isBlank, quote, quoteList } from "../sheet/words";
import { columnFix, type SetColumn } from "./options";
import { distinctTexts, type Profile, profileColumn, rangeOf } from "./profile";
import { wordsAreStrays } from "./types";

/** With fewer rows than this, values may all differ by chance. */
const FEW_ROWS = 20;

/** The one column with the role: the caller's choice, or else the file's last. */
function given(columns: readonly SetColumn[], role: Role): SetColumn | undefined {
  const chosen = columns.filter((column) => column.chosen.role === role);
  if (chosen.length > 1) {
    const listed = quoteList(chosen.map(({ name }) => name));
    const message = `Only one column can be the ${role}, but ${listed} are. Give the others another role.`;
    throw new RoughcutError("bad-option", message, { place: { column: chosen[1].name } });
  }
  const declared = columns.filter((column) => column.options.role === role);
  return chosen[0] ?? (role === "id" ? declared[0] : declared.at(-1));
}

const isOpen = (column: SetColumn) => column.options.role === undefined;

export function findCount(columns: readonly SetColumn[], allRows: Uint32Array): SetColumn | undefined {
  const last = columns.length - 1;
  const decisionIsNamed = columns.some(
    ({ name }) => names.saysDecision(name) || names.suggestsDecision(name),
  );
  const named = ({ name, index }: SetColumn) =>
    names.saysCount(name) || (index === last && decisionIsNamed && names.suggestsCount(name));
  const holdsCounts = (column: SetColumn) => {
    const { numberRows, wordRows, whole } = profileColumn(column, allRows);
    return numberRows > wordRows && (whole || names.saysCount(column.name));
  };
  // With fewer than three columns, there would be no condition left.
  const guess = (column: SetColumn) => last >= 2 && isOpen(column) && !column.options.type && named(column);
  return given(columns, "count") ?? columns.findLast((column) => guess(column) && holdsCounts(column));
}

/** Whether the cells name their rows, rather than describe them. Small tables need the name or place to agree. */
function looksLikeId(profile: Profile): boolean {
  const { column, rows, tally, numberRows, wordRows } = profile;
  const count = rows.length;
  const said = names.saysId(column.name);
  if (count === 0 || (!said && tally.some((repeats) => repeats > 1))) return false;
  if (!said && column.declared?.type && count < FEW_ROWS) return false;
  if (numberRows > 0 && !profile.whole && !said) return false;
  const suggested = names.suggestsId(column.name);
  const first = column.index === 0;
  const allDifferent = () => distinctTexts(profile).size === count;
  if (said) return names.insistsOnId(column.name) || distinctTexts(profile).size >= 0.9 * count;
  if (wordRows === 0 && !profile.hasCodes) {
    const [least, greatest] = rangeOf(profile);
    // New cases and deleted rows leave a few gaps in the numbering.
    const unbroken = greatest - least < column.codes.length * 1.2;
    const fromStart = least === 0 || least === 1 || (first && least % 100 === 1 && least < 1900);
    const numbered = unbroken && (fromStart || suggested || (first && count >= 30));
    return numbered && count >= (suggested ? 2 : first ? 4 : 6) && numberRows === count && allDifferent();
  }
  if (wordsAreStrays(profile) || profile.mixesUnits) return false;
  return count >= (suggested ? 2 : first ? 4 : 6) && allDifferent();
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
  const named = names.saysRemark(column.name);
  if (numberRows > wordRows || !(named || (names.saysNothing(column.name) && wordRows > 0))) return false;
  const distinct = distinctTexts(profile).size;
  return named
    ? distinct < 2 || distinct * 2 > wordRows
    : wordRows * 4 <= rows.length && distinct === wordRows;
}

export function findDecision(
  columns: readonly SetColumn[],
  allRows: Uint32Array,
  taken: ReadonlySet<SetColumn | undefined>,
): { decision?: SetColumn; notes: Note[] } {
  const known = given(columns, "decision");
  if (known) return { decision: known, notes: [] };
  const open = columns.filter((column) => isOpen(column) && !taken.has(column));
  const fits = (column: SetColumn) =>
    !names.saysRemark(column.name) &&
    !names.saysId(column.name) &&
    !isBlank(column.values.joined) &&
    !(names.saysNothing(column.name) && looksLikeRemarks(profileColumn(column, allRows))) &&
    !(allRows.length >= FEW_ROWS && looksLikeId(profileColumn(column, allRows)));
  // In `class, order, family`, the class is a level of the tree.
  const headsLevels = ({ index }: SetColumn) =>
    names.saysRank(columns[index].name) && names.saysRank(columns[index + 1]?.name ?? "");
  const last = open.findLast(fits) ?? open.at(-1);
  const decision =
    open.findLast(({ name }) => names.saysDecision(name)) ??
    open.findLast((column) => names.suggestsDecision(column.name) && !headsLevels(column)) ??
    last;
  const rival = decision === last ? open.at(-1) : last;
  if (!decision || !rival || rival === decision) return { decision, notes: [] };
  const note = {
    code: "decision",
    message: `${quote(decision.name)} was taken as the decision.`,
    fixes: [columnFix(`Use ${quote(rival.name)}`, rival, { role: "decision" })],
  };
  return { decision, notes: [note] };
}

/** The roles of the columns that are left once the decision, its levels and the count are known. */
export function otherRoles(profiles: readonly Profile[]): { roles: Map<SetColumn, Role>; notes: Note[] } {
  const columns = profiles.map(({ column }) => column);
  const roles = new Map<SetColumn, Role>();
  const notes: Note[] = [];
  let id = given(columns, "id");
  // A column that the caller has set up, or that the file weighs or orders, is meant as a condition.
  const isPlain = ({ chosen, options }: SetColumn) =>
    !chosen.type && !options.order && !options.tree && !options.cuts && options.weight === undefined;
  const plain = profiles.filter(({ column }) => isOpen(column) && isPlain(column));
  const remarks = new Set(plain.filter(looksLikeRemarks).map(({ column }) => column));
  let labels = plain
    .filter(
      (profile) => !remarks.has(profile.column) && looksLikeId(profile) && !isInSeries(profile, columns),
    )
    .map(({ column }) => column);
  // A guess never takes the last condition.
  const candidates = columns.filter(({ options }) => (options.role ?? "condition") === "condition");
  if (remarks.size === candidates.length) remarks.clear();
  if (labels.length + remarks.size === candidates.length) {
    const named = labels.filter(
      ({ name }) => names.saysId(name) || (labels.length > 1 && names.suggestsId(name)),
    );
    labels = named.length > 0 ? named : labels.slice(0, Math.min(1, labels.length - 1));
  }
  for (const column of columns) {
    const { role = "condition" } = column.options;
    const fixes = [columnFix("Use it as a condition", column, { role: "condition" })];
    if (remarks.has(column)) {
      roles.set(column, "ignore");
      notes.push({
        code: "remarks",
        message: `${quote(column.name)} holds remarks, so it is left out.`,
        fixes,
      });
    } else if (labels.includes(column)) {
      id ??= column;
      roles.set(column, id === column ? "id" : "ignore");
      notes.push({
        code: "id",
        message: `${quote(column.name)} names the rows, so it is ${id === column ? "the id" : "left out"}, not a condition.`,
        fixes,
      });
    } else if (role === "id") roles.set(column, id === column ? "id" : "ignore");
    else roles.set(column, role === "ignore" || role === "count" ? "ignore" : "condition");
  }
  return { roles, notes };
}
