/** What the kinds look up in a study, and the keys that they make of it. */

import type { Block, Study } from "roughcut";
import { conditionsOf, formatNumber, formatSet } from "./engine";
import type { Grid, Key, Vocabulary } from "./question";

export function namesOf(study: Study): string[] {
  return conditionsOf(study).map(({ name }) => name);
}

export function decisionOf(study: Study, row: number): string {
  return study.concepts[study.rowConcepts[row]].name;
}

export function rowsOf(study: Study): number[] {
  return Array.from({ length: study.rowCount }, (_, row) => row);
}

/** In the table's order. */
export function idsOf(study: Study, rows: Iterable<number>): string[] {
  return [...rows].sort((a, b) => a - b).map((row) => study.rowId(row));
}

export function rowSet(study: Study, rows: Iterable<number>): string {
  return formatSet(idsOf(study, rows));
}

/** A row that has only a number is called x3, so that it reads as a name. */
export function lettered(id: string): string {
  return /^\d+$/.test(id) ? `x${id}` : id;
}

/** The row x3 may be written 3. */
export function rowWords(study: Study): Vocabulary {
  return {
    noun: "row",
    spellings: idsOf(study, rowsOf(study)).map((id) => [id, id.replace(/^\D+(?=\d+$)/, "")]),
  };
}

/** A condition may be written as its initial, or with any of its values, as in a rule. */
export function conditionWords(study: Study): Vocabulary {
  return {
    noun: "condition",
    spellings: conditionsOf(study).map(({ name, values }) => [
      name,
      [...name][0],
      ...values.map((value) => `${name}=${value}`),
    ]),
  };
}

export function numberKey(value: number): Key {
  return { type: "number", value };
}

export function rowsKey(study: Study, rows: Iterable<number>): Key {
  return { type: "set", value: idsOf(study, rows), of: rowWords(study) };
}

/** In the order of their first rows, as they are found by hand. */
export async function blocksOf(study: Study, names: string[]): Promise<Block[]> {
  const { blocks } = await study.blocks(names);
  return blocks.sort((a, b) => Math.min(...a.rows) - Math.min(...b.rows));
}

export function blocksGrid(study: Study, names: string[], blocks: Block[]): Grid {
  return {
    head: ["Block", ...names, "Decisions"],
    rows: blocks.map(({ rows, values, decisions }) => [
      rowSet(study, rows),
      ...values,
      decisions.map(({ decision }) => decision).join(", "),
    ]),
  };
}

/** Two numbers that are closer than this are equal in exact arithmetic. */
export const ROUNDING = 1e-9;
const MAX_PARTS = 120;

/** As a fraction in its lowest terms, where it is a simple one. */
export function fraction(value: number): string {
  for (let parts = 1; parts <= MAX_PARTS; parts++) {
    const count = Math.round(value * parts);
    if (Math.abs(value * parts - count) < ROUNDING) return parts === 1 ? `${count}` : `${count}/${parts}`;
  }
  return formatNumber(value);
}

/** The key as a student would write it. */
export function keyText(key: Key): string {
  switch (key.type) {
    case "number": {
      const [exact, decimal] = [fraction(key.value), formatNumber(key.value)];
      return exact === decimal
        ? exact
        : `${exact} ${Math.abs(Number(decimal) - key.value) < ROUNDING ? "=" : "≈"} ${decimal}`;
    }
    case "set":
      return formatSet(key.value);
    case "sets":
      return key.value.map(formatSet).join(", ");
    case "clauses":
      return key.value.map((names) => (names.length > 1 ? `(${names.join(" ∨ ")})` : names[0])).join(" ∧ ");
  }
}
