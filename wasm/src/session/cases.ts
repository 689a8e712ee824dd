/** Cases from a list or from a second table, with the true decisions and the counts that they may carry. */

import { RoughcutError } from "../api/error";
import type { Case, Concept, TableSource } from "../api/table";
import { codeCases } from "../coding";
import type { CodedCases } from "../coding/coded";
import { readSheet } from "../read";
import { isMissing, parseNumber } from "../sheet/numbers";
import { cellAt, type Sheet } from "../sheet/sheet";
import { saysCount } from "../sheet/usual-names";
import { fold, quote, tidy } from "../sheet/words";
import type { Session } from "./session";

export interface Batch {
  cases: CodedCases;
  /** Each case's decision, spelt as the table spells it if it has that decision; "" for none. */
  actual?: string[];
  counts?: number[];
}

function namesIn(source: Case[] | Sheet): string[] {
  return Array.isArray(source)
    ? [...new Set(source.flatMap(Object.keys))]
    : source.columns.map(({ name }) => name);
}

/** The cells under a name, in whatever case or spacing it is written. */
function cellsOf(source: Case[] | Sheet, name?: string): string[] | undefined {
  if (name === undefined) return undefined;
  const names = namesIn(source);
  const at = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((other) => fold(tidy(other)) === fold(name));
  if (at < 0) return undefined;
  if (Array.isArray(source)) return source.map((cells) => tidy(String(cells[names[at]] ?? "")));
  return Array.from({ length: source.rowCount }, (_, row) => tidy(cellAt(source, row, at)));
}

/** Finds a decision by its name, by its label if no other has that, or as the bin that holds a number. */
function decisionFinder(concepts: readonly Concept[]): (text: string) => string {
  const exact = new Set(concepts.map(({ name }) => name));
  const loose = new Map<string, string | undefined>();
  for (const { name, label } of concepts) {
    for (const key of new Set([fold(name), fold(label)])) loose.set(key, loose.has(key) ? undefined : name);
  }
  const bins = concepts
    .filter(({ labelsRows }) => labelsRows)
    .map(({ name }) => ({ name, top: parseNumber(name.split(" to ").at(-1) ?? "") }))
    .sort((a, b) => a.top - b.top);
  const binned =
    bins.every(({ top }) => !Number.isNaN(top)) && bins.some(({ name }) => name.includes(" to "));
  const binOf = (number: number) => bins.find(({ top }, at) => number <= top || at === bins.length - 1)?.name;
  return (text) => {
    if (exact.has(text)) return text;
    if (isMissing(text)) return "";
    const number = binned ? parseNumber(text) : Number.NaN;
    return loose.get(fold(text)) ?? (Number.isNaN(number) ? undefined : binOf(number)) ?? text;
  };
}

function countOf(text: string, at: number): number {
  const count = isMissing(text) ? 1 : parseNumber(text);
  if (Number.isInteger(count) && count >= 0 && count < 2 ** 31) return count;
  const message = `Case ${at + 1} has the count ${quote(text)}. A count must be a whole number, and not negative.`;
  throw new RoughcutError("count", message, { place: { row: at } });
}

export async function readCases({ table }: Session, given: Case[] | TableSource): Promise<Batch> {
  const isData = typeof given === "string" || given instanceof Uint8Array;
  const source = isData ? (await readSheet(given, { reading: { header: true } })).sheet : given;
  if (!Array.isArray(source) && !Array.isArray(source?.columns)) {
    throw new RoughcutError(
      "bad-option",
      "Give the cases as a list of objects, or as a table's text or bytes.",
    );
  }
  const isCondition = (name: string) =>
    table.conditions.some((column) => fold(column.name) === fold(tidy(name)));
  const count = table.count ?? namesIn(source).find((name) => saysCount(name) && !isCondition(name));
  return {
    cases: codeCases(table, source),
    actual: cellsOf(source, table.decision)?.map(decisionFinder(table.concepts)),
    counts: cellsOf(source, count)?.map(countOf),
  };
}
