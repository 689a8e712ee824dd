/** Makes one seed's variant of an exercise: draws tables and questions until the engine finds one worth solving. */

import type { ColumnOptions, Concept, Sheet, Study } from "roughcut";
import { type Draws, drawsFrom } from "./draws";
import { cellAt, conditionsOf, decisionName, formatList, open, plural, RoughcutError } from "./engine";
import { decisionOf, idsOf, lettered, rowsOf } from "./facts";
import type { Table } from "./host";
import { type KindName, kinds } from "./kinds";
import type { Grid, Kind, Question } from "./question";

/** What can be worked by hand. */
const MAX_ROWS = 20;
const MAX_CONDITIONS = 6;
/** The questions that are tried on one drawn table. */
const TRIES = 3;
/** A teacher's own is tried in such rounds until one gives any question at all. */
const OWN_TRIES = 20;
const OWN_ROUNDS = 8;

export interface Variant extends Question {
  exercise: KindName;
  seed: string;
  table: Grid;
  /** The order of each column of words that has one. */
  orders: string[];
  concepts: Concept[];
}

function variantOf(
  exercise: KindName,
  seed: string,
  question: Question,
  study: Study,
  sheet: Sheet,
): Variant {
  const conditions = conditionsOf(study);
  const names = conditions.map(({ name }) => name);
  const places = names.map((name) => sheet.columns.findIndex((column) => column.name === name));
  const decision = [decisionName(study) ?? []].flat();
  const rows = rowsOf(study).map((row) => [
    study.rowId(row),
    ...places.map((place) => cellAt(sheet, study.sheetRows[row], place)),
    ...decision.map(() => decisionOf(study, row)),
  ]);
  const { newCase } = question;
  if (newCase) rows.push(["New", ...names.map((name) => String(newCase[name])), "?"]);
  return {
    ...question,
    exercise,
    seed,
    table: { head: ["Row", ...names, ...decision], rows },
    orders: conditions
      .filter(({ type, format }) => type === "ordinal" && !format)
      .map(({ name, values }) => `${name}: ${values.join(" < ")}`),
    concepts: study.concepts,
  };
}

/** The first question that is worth solving; failing that, any question; failing that, why there is none. */
async function bestOf(
  tries: number,
  exercise: KindName,
  study: Study,
  draws: Draws,
): Promise<Question | string> {
  let best: Question | string = "";
  for (let tried = 0; tried < tries; tried++) {
    const posed = await kinds[exercise].pose(study, draws);
    if (typeof posed === "object" && posed.worthSolving) return posed;
    if (typeof best === "string") best = posed;
  }
  return best;
}

async function withStudy<T>(table: Table, use: (study: Study) => T | Promise<T>): Promise<T> {
  const study = await open({ ...table, workers: 1 });
  try {
    return await use({ ...study, rowId: (row) => lettered(study.rowId(row)) });
  } finally {
    study.close();
  }
}

/** Why no exercise can be set on a table, if that is so. */
function flawOf(study: Study, { ranksRows }: Kind): string | undefined {
  const conditions = conditionsOf(study);
  const gaps = conditions.filter(({ missingCount }) => missingCount > 0).map(({ name }) => name);
  if (!ranksRows && new Set(study.rowConcepts).size < 2)
    return "it needs a decision with at least two values";
  if (study.rowCount > MAX_ROWS)
    return `its ${plural(study.rowCount, "row")} are too many to work by hand. Keep ${MAX_ROWS} at most`;
  if (conditions.length < 2 || conditions.length > MAX_CONDITIONS)
    return `it has ${plural(conditions.length, "condition")}. Give it from 2 to ${MAX_CONDITIONS}`;
  if (gaps.length > 0) return `it has missing cells in ${formatList(gaps)}. Fill them in`;
  if (study.columns.some(({ role }) => role === "count"))
    return "it has a count column. Write each row out instead";
  if (new Set(idsOf(study, rowsOf(study))).size < study.rowCount)
    return "two rows have one id. Give each its own";
  return undefined;
}

/** The table as it is read by hand: with no cuts, and its values as labels unless the exercise uses their order. */
function byHand(table: Table, study: Study, { usesOrder }: Kind): Table {
  const conditions = conditionsOf(study).map(({ name, weight }): [string, ColumnOptions] => [
    name,
    usesOrder
      ? { ...table.columns?.[name], cuts: undefined }
      : { role: "condition", type: "nominal", weight },
  ]);
  return { ...table, columns: { ...table.columns, ...Object.fromEntries(conditions) } };
}

async function ownVariant(exercise: KindName, seed: string, given: Table, draws: Draws): Promise<Variant> {
  const kind = kinds[exercise];
  const own = kind.ranksRows ? { ...given, decision: null } : given;
  const unsuited = (why: string) =>
    new RoughcutError("bad-option", `This table does not suit the exercise “${exercise}”: ${why}.`);
  const table = await withStudy(own, (study) => {
    const flaw = flawOf(study, kind);
    if (flaw) throw unsuited(flaw);
    return byHand(own, study, kind);
  });
  return withStudy(table, async (study) => {
    let question: Question | string = "";
    for (let round = 0; round < OWN_ROUNDS && typeof question === "string"; round++)
      question = await bestOf(OWN_TRIES, exercise, study, draws);
    if (typeof question === "string") throw unsuited(question);
    return variantOf(exercise, seed, question, study, table.table);
  });
}

/** Any text is a seed. The spaces around it and its case do not count. On a teacher's own table it picks the question. */
export async function makeVariant(exercise: KindName, given: string, own?: Table): Promise<Variant> {
  const seed = given.trim();
  const draws = drawsFrom(`${exercise} ${seed.normalize().toLowerCase()}`);
  if (own) return ownVariant(exercise, seed, own, draws);
  for (;;) {
    const table = kinds[exercise].table(draws);
    const variant = await withStudy(table, async (study) => {
      if (conditionsOf(study).some(({ valueCount }) => valueCount < 2)) return undefined;
      const question = await bestOf(TRIES, exercise, study, draws);
      if (typeof question === "string" || !question.worthSolving) return undefined;
      return variantOf(exercise, seed, question, study, table.table);
    });
    if (variant) return variant;
  }
}
