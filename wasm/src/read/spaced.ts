/** Columns set apart by spaces, as copied from a PDF or a terminal. */

import { isBlank } from "../sheet/words";
import { isRuleLine } from "./markdown";
import { linesOf, type RowSource, usualWidth } from "./rows";

const CAPTION = /^\s*(?:(?:table|tab\.|figure) ?[\dIVX]+\b|(?:source|notes?):|# |\[\d+ rows x )/i;

function words(line: string): string[] {
  return Array.from(line.matchAll(/"([^"]*)"(?!\S)|\S+/g), (match) => match[1] ?? match[0]);
}

/** Runs of words with single spaces between them. */
function runs(line: string): RegExpExecArray[] {
  return [...line.matchAll(/\S+(?: \S+)*/g)];
}

const phrases = (line: string) => runs(line).map((run) => run[0]);

/** Joins `Cardinal number` or `Muscle pain`: a small word goes with the capitalised one before it. */
function joinedWords(line: string): string[] {
  const joined: string[] = [];
  for (const word of words(line)) {
    const before = joined.at(-1) ?? "";
    const continues = /^[\p{Ll}(]/u.test(word) && /^(?:\p{Lu}\p{Ll}|cardinal$)/u.test(before);
    if (continues) joined[joined.length - 1] += ` ${word}`;
    else joined.push(word);
  }
  return joined;
}

/** Keeps `very high` together. */
function gradedWords(line: string): string[] {
  return line.match(/(?:\b(?:very|not|extra) )*\S+/gi) ?? [];
}

/** Puts each phrase under the heading that it overlaps, leaving the other cells empty, if that is clear. */
function underHeadings(line: string, headings: RegExpExecArray[]): string[] | undefined {
  const cells = headings.map(() => "");
  const overlap = (a: RegExpExecArray, b: RegExpExecArray) =>
    a.index < b.index + b[0].length && b.index < a.index + a[0].length;
  for (const run of runs(line)) {
    const at = headings.findIndex((heading) => overlap(heading, run));
    if (at < 0 || cells[at] !== "" || (at + 1 < headings.length && overlap(headings[at + 1], run)))
      return undefined;
    cells[at] = run[0];
  }
  return cells;
}

/** How the lines split, and the share of them that split alike. */
export function spacedLayout(sample: string[]): { width: number; share: number; wide: boolean } {
  const lines = sample.filter((line) => !isRuleLine(line) && !CAPTION.test(line));
  const rows = lines.map(words);
  // A data frame prints no heading over its row labels.
  if (/^\s/.test(lines[0] ?? "") && rows[0].length + 1 === rows[1]?.length) rows[0].unshift("");
  // From the bottom up, so that on a tie the data, not a heading of two words, gives the width.
  const byWords = usualWidth(rows.reverse());
  const byPhrases = usualWidth(lines.map(phrases));
  const wide = byPhrases.share > byWords.share || (byPhrases.share > 0 && byPhrases.width === byWords.width);
  return { ...(wide ? byPhrases : byWords), wide };
}

export function spacedRows(text: string, sample: string[]): RowSource {
  const { width, wide } = spacedLayout(sample);
  const splitters = wide ? [phrases, words] : [words, phrases];
  return (take) => {
    let headings: RegExpExecArray[] | undefined;
    let end = 0;
    for (const [content, line] of linesOf(text)) {
      end += content.length + 1;
      if (isRuleLine(content)) continue;
      if (isBlank(content) || CAPTION.test(content)) {
        take([content], line);
        continue;
      }
      let cells = splitters[0](content);
      if (cells.length !== width) {
        const others = [splitters[1](content), headings ? gradedWords(content) : joinedWords(content)];
        const aligned =
          wide && headings?.length === width && cells.length > 1 && underHeadings(content, headings);
        cells = others.find((other) => other.length === width) ?? (aligned || cells);
      }
      if (!headings && cells.length !== width) {
        const short = [cells, words(content)].find((other) => other.length === width - 1);
        if (short && /^[\s"]/.test(content)) cells = ["", ...short];
        else if (text[end] === "\n") cells = [content];
      }
      if (cells.length > 1) headings ??= runs(content);
      take(cells, line);
    }
  };
}
