/** Reads answers as students type them. */

import type { Vocabulary } from "./question";

/** An answer that cannot be read. The message says how to write it. */
export class Unreadable extends Error {}

/** Case, subscripts as in x₁ or x_1, and the spaces around = do not count. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/_(?=\d)/g, "")
    .replace(/\s*=\s*/g, "=")
    .replace(/\s+/g, " ")
    .trim();
}

export interface TypedNumber {
  value: number;
  /** How many decimals it was given to. A fraction has none. */
  decimals: number;
}

/** 2/3, ⅔, 0.67, .67, 0,67 or 67%. Of a working such as "4/6 = 0.67", the end counts. */
export function readNumber(text: string): TypedNumber {
  const last =
    plain(text.replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, " "))
      .split(/[=≈~]/)
      .at(-1)
      ?.trim() ?? "";
  const ratio = last.match(/^(?:(\d+) )?(\d+) ?[/⁄÷] ?(0*[1-9]\d*)$/);
  if (ratio) return { value: Number(ratio[1] ?? 0) + Number(ratio[2]) / Number(ratio[3]), decimals: 0 };
  const decimal = last.match(/^(?=[.,]?\d)(\d*)(?:[.,](\d*))?(?:\.\.\.)? ?(%?)$/);
  if (!decimal) throw new Unreadable("Write a number, such as 2/3 or 0.67.");
  const [, whole, digits = "", percent] = decimal;
  const shift = percent ? 2 : 0;
  return { value: Number(`0${whole}.${digits}0e-${shift}`), decimals: digits.length + shift };
}

const EMPTY = /^(∅|ø|\{ ?∅? ?\}|\( ?\)|\[ ?\]|none|nothing|empty|empty set|-|–)$/;
const WORD = /^[\p{L}\p{N}]+/u;
const BRACKET = /^[{}()[\];]$/;
const AND = /^(and|[∧^&*·])$/;
const OR = /^(or|v|[∨+|/])$/;

type Token = { name: string } | { mark: string };

/** Each spelling with its name, the longest first. One that two things share names neither, unless it is one's name. */
function spellingsIn({ spellings }: Vocabulary): [spelling: string, name: string][] {
  const others = spellings.flatMap(([name, ...rest]) =>
    rest.map((other): [string, string] => [plain(other), name]),
  );
  const unshared = others.filter(
    ([spelling, name]) => !others.some(([same, own]) => same === spelling && own !== name),
  );
  const names = spellings.map(([name]): [string, string] => [plain(name), name]);
  return [...new Map([...unshared, ...names])].sort(([a], [b]) => b.length - a.length);
}

/** The names and the marks between them. A name may hold any mark, and initials may be run together. */
function tokensOf(text: string, vocabulary: Vocabulary): Token[] {
  const spellings = spellingsIn(vocabulary);
  const initials = new Map(spellings.filter(([spelling]) => /^\p{L}$/u.test(spelling)));
  const tokens: Token[] = [];
  for (let rest = plain(text); rest; rest = rest.trimStart()) {
    const word = rest.match(WORD)?.[0];
    const known = spellings.find(
      ([spelling]) => rest.startsWith(spelling) && !WORD.test(rest.slice(spelling.length)),
    );
    if (known) tokens.push({ name: known[1] });
    else if (!word || AND.test(word) || OR.test(word)) tokens.push({ mark: word ?? rest[0] });
    else
      for (const letter of word) {
        const name = initials.get(letter);
        if (!name) throw new Unreadable(`There is no ${vocabulary.noun} “${word}”.`);
        tokens.push({ name });
      }
    rest = rest.slice(known?.[0].length ?? word?.length ?? 1);
  }
  return tokens;
}

/** The names between the marks that `parts` picks. Neither a name nor a group is listed twice. */
function groupsOf(tokens: Token[], parts: (mark: string) => boolean): string[][] {
  const groups = [new Set<string>()];
  for (const token of tokens) {
    if ("name" in token) groups[groups.length - 1].add(token.name);
    else if (parts(token.mark)) groups.push(new Set());
  }
  const sorted = groups.filter(({ size }) => size > 0).map((group) => [...group].sort());
  return [...new Map(sorted.map((group) => [JSON.stringify(group), group])).values()];
}

/** Drops a leading "f =" or "X =", unless it belongs to a name. */
function withoutLabel(text: string, vocabulary: Vocabulary): string {
  const whole = plain(text);
  const isName = spellingsIn(vocabulary).some(
    ([spelling]) => spelling.includes("=") && whole.includes(spelling),
  );
  return isName ? whole : whole.replace(/^[^=]*=/, "");
}

export function readSet(text: string, vocabulary: Vocabulary): string[] {
  const answer = withoutLabel(text, vocabulary);
  const isName = vocabulary.spellings.some(([name]) => plain(name) === answer);
  if (EMPTY.test(answer) && !isName) return [];
  const [names] = groupsOf(tokensOf(answer, vocabulary), () => false);
  if (!names) throw new Unreadable(`List the ${vocabulary.noun}s, or write “none”.`);
  return names;
}

/**
 * Brackets and semicolons part the sets, and so does "or"; between clauses it is "and". With none of those, commas
 * do, as in "x1 x2, x3", unless they are all that parts the names.
 */
export function readSets(text: string, vocabulary: Vocabulary, areClauses: boolean): string[][] {
  const tokens = tokensOf(withoutLabel(text, vocabulary), vocabulary);
  const marks = tokens.map((token) => ("mark" in token ? token.mark : ""));
  const joinsBrackets = (mark: string, at: number) =>
    OR.test(mark) && (marks[at - 1] === ")" || marks[at + 1] === "(");
  if (areClauses && marks.some(joinsBrackets))
    throw new Unreadable("Join the clauses with “and”, and do not multiply out.");
  const parts = (mark: string) => BRACKET.test(mark) || (areClauses ? AND : OR).test(mark);
  if (marks.some(parts)) return groupsOf(tokens, parts);
  const byCommas = groupsOf(tokens, (mark) => mark === ",");
  return byCommas.some(({ length }) => length > 1) ? byCommas : groupsOf(tokens, parts);
}
