/** Decides which of a column's texts are one value spelt in several ways. */

import type { Note } from "../api/table";
import { textAt } from "../sheet/texts";
import { compareTexts, fold, groupBy, quote, quoteList, tidy } from "../sheet/words";
import { missingTest } from "./missing";
import { columnFix } from "./options";
import type { Profile } from "./profile";

const SHORT_WORDS = /^(?:no|ok|on|up|si|sí|ja)$/;
const LETTER_PAIRS = ["ny", "ft", "fm"];

/** `yes`, `YES`, `Yes` and `New York` are ways to write a word; `AaBb` and `mW` are not. */
function isUsualCase(text: string): boolean {
  return text === text.toUpperCase() || !/\p{L}\p{Lu}/u.test(text);
}

/** Whether case is likely to mean nothing in a lower-case text. It tells apart genotypes, grades and symbols. */
function isWord(folded: string): boolean {
  const letters = folded.match(/\p{L}/gu) ?? [];
  return SHORT_WORDS.test(folded) || (letters.length > 2 && new Set(letters).size > 1);
}

/** Whether the texts, grouped by their lower case, differ in case by accident. */
function caseIsNoise(groups: Map<string, string[]>): boolean {
  if (groups.size === 2 && LETTER_PAIRS.includes([...groups.keys()].sort().join(""))) return true;
  const mixed = [...groups].filter(([, texts]) => texts.length > 1);
  if (mixed.length === 0) return true;
  // Swapped case, as in `yES`, is a slip of the caps lock key.
  const usual = (text: string) => isUsualCase(text) || /^\p{Ll}\p{Lu}{2,}$/u.test(text);
  return mixed.some(([folded, texts]) => isWord(folded) && texts.every(usual)) && !mixed.some(isGenotype);
}

function isGenotype([, texts]: [string, string[]]): boolean {
  return texts.some((text) => /^(?:(\p{L})\1)+$/iu.test(text) && /\p{Lu}\p{Ll}/u.test(text));
}

export interface Spellings {
  /** Each entry's value; undefined where it is missing or unused. */
  valueOfEntry: (string | undefined)[];
  foldCase: boolean;
  notes: Note[];
}

/** Values that differ in spacing, in how accents are stored, or by accident in case take their commonest spelling. */
export function mergeSpellings(profile: Profile, alsoMissing?: (text: string) => boolean): Spellings {
  const { column, tally } = profile;
  const missing = missingTest(column);
  const rowsOf = new Map<string, number>();
  const texts = Array.from(tally, (rows, entry) => {
    const text = rows > 0 ? tidy(textAt(column.values, entry)) : "";
    if (missing(text) || alsoMissing?.(text)) return undefined;
    rowsOf.set(text, (rowsOf.get(text) ?? 0) + rows);
    return text;
  });

  const listed = new Set(column.options.order?.map(tidy));
  const groups = groupBy(new Set([...listed, ...rowsOf.keys()]), fold);
  const listsBoth = new Set([...listed].map(fold)).size < listed.size;
  const foldCase =
    !column.options.keepSpelling && !listsBoth && (column.options.ignoreCase ?? caseIsNoise(groups));
  const usualSpelling = new Map<string, string>();
  for (const group of foldCase ? groups.values() : []) {
    if (group.length === 1) continue;
    const standing = (text: string) => (listed.has(text) ? Number.MAX_VALUE : (rowsOf.get(text) ?? 0));
    const [usual] = group.toSorted(
      (a, b) => standing(b) - standing(a) || a.length - b.length || compareTexts(b, a),
    );
    for (const text of group) usualSpelling.set(text, usual);
  }
  const valueOfEntry = texts.map((text) => text && (usualSpelling.get(text) ?? text));
  return { valueOfEntry, foldCase, notes: spellingNotes(profile, valueOfEntry, usualSpelling.size > 0) };
}

function spellingNotes({ column }: Profile, valueOfEntry: (string | undefined)[], byCase: boolean): Note[] {
  const firstTyped = new Map<string, string>();
  const merged = new Set<string>();
  valueOfEntry.forEach((value, entry) => {
    if (value === undefined) return;
    const typed = textAt(column.values, entry);
    if ((firstTyped.get(value) ?? typed) !== typed) merged.add(value);
    else firstTyped.set(value, typed);
  });
  if (merged.size === 0) return [];
  const message = `In ${quote(column.name)}, different spellings of ${quoteList([...merged].sort(), 3)} were merged.`;
  const fixes = [columnFix("Keep them apart", column, { keepSpelling: true })];
  return [{ code: "merged-spellings", message, ...(byCase && { fixes }) }];
}
