/** Finds the decision among the columns. */

import type { Fix, Note } from "../api/table";
import type { SetColumn } from "../coding/options";
import { distinctTexts, entryText, numberType, type Profile } from "../coding/profile";
import * as names from "../sheet/usual-names";
import { YES_OR_NO } from "../sheet/usual-scales";
import { fold, isBlank, quote } from "../sheet/words";
import { holdsDates } from "./dates";
import { asideTest, FEW_ROWS, given, isOpen } from "./roles";
import { soleMark } from "./types";

/** A column with more values than this is no likely decision. */
const MAX_CLASSES = 20;

/** What speaks for a column as the decision, where no name settles it. Of equals, the later wins. */
const POINTS = { last: 4, outcomeName: 3, yesOrNo: 2, onlyQuestionMarks: 2, manyValues: -2, traitName: -3 };

type ProfileOf = (column: SetColumn) => Profile;

function questionMarks({ column, tally }: Profile): number {
  return tally.reduce(
    (sum, rows, entry) => sum + (rows > 0 && entryText(column, entry) === "?" ? rows : 0),
    0,
  );
}

/** The likely decisions, best first. `last` is among them, and any other has few values and something for it. */
function rankCandidates(open: readonly SetColumn[], last: SetColumn, profileOf: ProfileOf) {
  const asking = open.filter(
    (column) => column.values.joined.includes("?") && questionMarks(profileOf(column)) > 0,
  );
  const candidates = open.flatMap((column) => {
    const isLast = column === last;
    const values =
      column.values.ends.length > 10 * MAX_CLASSES ? undefined : [...distinctTexts(profileOf(column))];
    const many = !values || values.length > MAX_CLASSES;
    if (!isLast && (many || (values.length < 2 && !soleMark(profileOf(column))))) return [];
    const signs: Record<keyof typeof POINTS, boolean> = {
      last: isLast,
      outcomeName: names.suggestsOutcome(column.name) || (isLast && names.suggestsClass(column.name)),
      yesOrNo: !many && values.every((value) => YES_OR_NO.test(fold(value))),
      onlyQuestionMarks: asking.length === 1 && asking[0] === column,
      manyValues: many,
      traitName: names.saysTrait(column.name),
    };
    const points = Object.entries(POINTS).reduce(
      (sum, [sign, worth]) => sum + (signs[sign as keyof typeof POINTS] ? worth : 0),
      0,
    );
    return isLast || points > 0 ? [{ column, points }] : [];
  });
  return candidates.sort((a, b) => b.points - a.points || b.column.index - a.column.index);
}

/** Makes `column` the decision. The one that was becomes a condition again, of the type that its cells have. */
export function decisionFix(column: SetColumn | null, former: Profile): Fix {
  const isNumbers =
    former.wordRows === 0 && former.numberRows > 0 && !former.hasCodes && !former.column.options.type;
  const columns = {
    [former.column.name]: { role: "condition" as const, ...(isNumbers && { type: numberType(former) }) },
  };
  if (!column) return { label: "Rank the rows, with no decision", options: { decision: null, columns } };
  return {
    label: `Use ${quote(column.name)}`,
    options: { columns: { ...columns, [column.name]: { role: "decision" } } },
  };
}

export interface FoundDecision {
  decision?: SetColumn;
  /** Whether the caller, the file or its name says that it is the decision. */
  sure: boolean;
  notes: Note[];
}

export function findDecision(
  columns: readonly SetColumn[],
  taken: ReadonlySet<SetColumn | undefined>,
  profileOf: ProfileOf,
): FoundDecision {
  const known = given(columns, "decision");
  if (known) return { decision: known, sure: true, notes: [] };
  const open = columns.filter((column) => isOpen(column) && !taken.has(column));
  if (open.length === 0) return { sure: false, notes: [] };
  const asideOf = asideTest(columns);
  const fits = (column: SetColumn) => {
    if (names.saysRemark(column.name) || names.saysId(column.name) || isBlank(column.values.joined))
      return false;
    const profile = profileOf(column);
    const aside = asideOf(profile);
    return !holdsDates(profile) && (!aside || (aside === "id" && profile.rows.length < FEW_ROWS));
  };
  // In `class, order, family`, the class is a level of the tree.
  const headsLevels = ({ index }: SetColumn) =>
    names.saysRank(columns[index].name) && names.saysRank(columns[index + 1]?.name ?? "");
  const named =
    open.findLast(({ name }) => names.saysDecision(name)) ??
    open.findLast((column) => names.suggestsDecision(column.name) && !headsLevels(column));
  const final = open[open.length - 1];
  if (named === final) return { decision: named, sure: true, notes: [] };

  const last = open.findLast(fits) ?? final;
  const ranked = rankCandidates(
    open.filter(({ index }) => index <= last.index),
    last,
    profileOf,
  );
  const decision = named ?? ranked[0].column;
  const isClose = ranked.length > 1 && ranked[1].points >= ranked[0].points - 1;
  if (decision === final && !isClose) return { decision, sure: false, notes: [] };
  const rivals = [...new Set([last, ...ranked.map(({ column }) => column), final])].filter(
    (column) => column !== decision,
  );
  const fixes = rivals.slice(0, 3).map((rival) => decisionFix(rival, profileOf(decision)));
  const code = named || decision === last ? "decision" : "likely-decision";
  const note = { code, message: `${quote(decision.name)} was taken as the decision.`, fixes };
  return { decision, sure: named !== undefined, notes: [note] };
}
