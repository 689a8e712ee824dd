/** The decision's classes, and the concept tree over any column's values. */

import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";
import type { ColumnType, Concept, Note } from "../api/table";
import { packTexts, textAt, unpackTexts } from "../sheet/texts";
import { quote, quoteList } from "../sheet/words";
import { sum } from "../sum";
import { buildConcepts } from "../tree/concepts";
import type { ConceptTree } from "../tree/graph";
import { parseTree } from "../tree/outline";
import { impliedPath, ROOT } from "../tree/paths";
import { type Classes, classesByLevels } from "./levels";
import { columnFix, type SetColumn } from "./options";
import { distinctTexts, firstCell, type Profile } from "./profile";
import { numberValues, rowCodes, textValues, type Values } from "./values";

/** From this many different numbers, a decision is a measurement; from the second, it may be one. */
const MEASUREMENT = 100;
const MANY_NUMBERS = 12;

/** Codes past the last name are missing cells, which lie under no concept. */
export function treeOver(
  column: SetColumn,
  classes: Classes,
  counts: Uint32Array,
  outline = "",
): ConceptTree & { notes: Note[] } {
  const { names, paths, codes } = classes;
  const sizes = new Float64Array(names.length + 1);
  const used = new Uint8Array(names.length + 1);
  for (let row = 0; row < counts.length; row++) {
    sizes[codes[row]] += counts[row];
    used[codes[row]] = 1;
  }
  const tree = buildConcepts(
    { names, paths, sizes, hasRows: (value) => used[value] === 1 },
    parseTree(outline),
  );
  const unplaced = tree.concepts
    .filter((concept) => !concept.placed && concept.labelsRows)
    .map(({ name }) => name);
  if (unplaced.length === 0) return { ...tree, notes: [] };
  const sit = unplaced.length === 1 ? "it sits" : "they sit";
  const message = `The tree of ${quote(column.name)} lacks ${quoteList(unplaced, 20)}, so ${sit} under ANY.`;
  return { ...tree, notes: [{ code: "unplaced", message }] };
}

/** The core's equal-frequency binning: from the size of each rising value, the last value of each bin but the last. */
export type BinEnds = (sizes: Uint32Array, bins: number) => ArrayLike<number>;

/** Classes of about equal size, named by the numbers that they run from and to. Equal numbers stay together. */
function binnedValues(profile: Profile, bins: number, { counts, binEnds }: DecisionSetting): Values {
  const { column } = profile;
  if (profile.numberRows < profile.rows.length) {
    const others = [...profile.tally.keys()].filter((entry) => Number.isNaN(profile.numbers[entry]));
    const { row, label, text } = firstCell(profile, others);
    const message = `Row ${label} of ${quote(column.name)} holds ${quote(text)}. Only numbers can be binned: correct it, or write ? for a new case.`;
    throw new RoughcutError("not-a-number", message, { place: { row, column: column.name } });
  }
  const values = numberValues(profile);
  const sizes = new Uint32Array(values.count);
  rowCodes(profile, values).forEach((code, row) => {
    sizes[code] += counts[row];
  });
  const binOf = new Uint32Array(sizes.length);
  const ends = sizes.length > 0 ? [...Array.from(binEnds(sizes, bins)), sizes.length - 1] : [];
  const names = ends.map((end, bin) => {
    const start = bin === 0 ? 0 : ends[bin - 1] + 1;
    binOf.fill(bin, start, end + 1);
    const [from, to] = [start, end].map((at) => textAt(values.texts, at));
    return start === end ? from : `${from} to ${to}`;
  });
  const entryCodes = values.entryCodes.map((code) => binOf[code] ?? names.length);
  return {
    ...values,
    count: names.length,
    texts: packTexts(names),
    numbers: new Float64Array(0),
    entryCodes,
  };
}

/** Whether a decision's numbers are too many, or too seldom repeated, to be classes. */
export function isMeasurement(profile: Profile): boolean {
  const { numberRows, wordRows, hasCodes } = profile;
  if (wordRows * 20 > numberRows || hasCodes) return false;
  const classCount = distinctTexts(profile).size;
  return classCount >= MEASUREMENT || (classCount >= MANY_NUMBERS && classCount * 2 > numberRows);
}

/** Refuses a decision that is plainly a measurement, and remarks on one that may be. */
function measurementNotes(profile: Profile, classCount: number, rival?: SetColumn): Note[] {
  const { column } = profile;
  if (column.options.type !== "numeric" || !isMeasurement(profile)) return [];
  const message = `The decision ${quote(column.name)} has ${classCount} different numbers, but the methods need a few classes. Bin it, or choose another decision.`;
  const fixes = [
    ...[3, 5].map((bins) => columnFix(`Bin it into ${bins} classes`, column, { bins })),
    ...(rival
      ? [
          {
            label: `Use ${quote(rival.name)}`,
            options: {
              columns: {
                [column.name]: { role: "condition" as const },
                [rival.name]: { role: "decision" as const },
              },
            },
          },
        ]
      : []),
    columnFix("Keep each number as a class", column, { type: "nominal" }),
    { label: "Rank the rows, with no decision", options: { decision: null } },
  ];
  if (classCount < MEASUREMENT) return [{ code: "needs-classes", message, fixes }];
  throw new RoughcutError("needs-classes", message, { place: { column: column.name }, fixes });
}

export interface DecisionSetting {
  counts: Uint32Array;
  levels: readonly SetColumn[];
  outline?: string;
  /** Another column that could be the decision. */
  rival?: SetColumn;
  binEnds: BinEnds;
}

export function codeDecision(profile: Profile, setting: DecisionSetting) {
  const { counts, levels, outline, rival } = setting;
  const { column, rows } = profile;
  const { bins } = column.options;
  const notes: Note[] = [];
  if (!bins) {
    const classCount = distinctTexts(profile).size;
    if (!outline?.trim() && levels.length === 0) notes.push(...measurementNotes(profile, classCount, rival));
    checkLimit(
      "concepts",
      classCount,
      `The decision ${quote(column.name)}`,
      "Choose a column with fewer values.",
    );
  }
  const { direction, dottedTree = false } = column.options;
  const type: ColumnType = bins || (column.options.type ?? "nominal") !== "nominal" ? "ordinal" : "nominal";
  const values = bins ? binnedValues(profile, bins, setting) : textValues(profile, type, true);
  const names = unpackTexts(values.texts);
  const codes = rowCodes(profile, values);
  const classes =
    levels.length > 0
      ? classesByLevels(names, codes, levels, rows)
      : {
          names,
          codes,
          paths: names.map((name) => (type === "ordinal" ? [name] : impliedPath(name, dottedTree))),
        };
  const { concepts, valueConcepts, notes: treeNotes } = treeOver(column, classes, counts, outline);
  const decisions = new Uint32Array(rows.length);
  for (let row = 0; row < rows.length; row++) decisions[row] = valueConcepts[classes.codes[row]];
  const grades = Uint32Array.from(
    type === "ordinal" ? names : [],
    (name) => valueConcepts[classes.names.indexOf(name)],
  );
  if (direction === "cost") grades.reverse();
  return { type, values, concepts, decisions, grades, notes: [...notes, ...values.notes, ...treeNotes] };
}

/** What stands for the decision in a table that has none: every row lies directly under ANY. */
export function noClasses(counts: Uint32Array) {
  const count = sum(counts);
  const concepts: Concept[] = [
    { name: ROOT, label: ROOT, parents: [], count, labelsRows: true, placed: true },
  ];
  return { concepts, decisions: new Uint32Array(counts.length), grades: new Uint32Array(0) };
}
