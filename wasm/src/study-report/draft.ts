/**
 * A report before it is fitted to two pages. Its length is judged in lines of print. While it is too long, the longest
 * table loses its least important line, and a table that has lost any says so.
 */

import type { Grid, Line } from "../export/grid";
import type { Passage, Section } from "../export/sections";
import { sum } from "../sum";
import { formatCount } from "../wording/format";

/** Two A4 pages hold about 124 lines of this many letters. The rest is for the title, and for what is misjudged. */
const MAX_LINES = 112;
const LINE_LETTERS = 105;
/** In lines: a heading, the space around a passage, and the ruling of a table's line. */
const [HEADING, SPACING, RULING] = [2.2, 0.3, 0.27];
const MIN_ROWS = 3;

/** A table that may be cut. */
export interface Listing {
  header: string[];
  /** How many of its last columns hold figures. */
  figures: number;
  /** Those of the lowest `rank` are kept; with none, the first. */
  lines: (Line & { rank?: number })[];
  /** The most that are worth showing, and how many there are if `lines` does not hold them all. */
  most: number;
  total?: number;
  /** What its lines are, as in "rules". */
  of: string;
  /** What else to say when only so many are shown. */
  rest?(shown: number): string;
}

/** What is falsy is left out. */
export interface Draft {
  heading: string;
  parts: (Exclude<Passage, Grid> | Listing | false | undefined)[];
}

const isListing = (part: Draft["parts"][number]): part is Listing =>
  typeof part === "object" && "header" in part;
const linesOf = (text: string, letters = LINE_LETTERS) => Math.ceil(text.length / letters);

/** Joins the sentences that there are. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A line's bar, where the greatest value fills the room. */
export function withBars(lines: (Line & { bar: number })[]): Line[] {
  const most = lines.reduce((greatest, { bar }) => Math.max(greatest, bar), 0) || 1;
  return lines.map((line) => ({ ...line, bar: Math.max(0, line.bar / most) }));
}

function heightOf(passage: Passage): number {
  if (typeof passage === "string") return SPACING + linesOf(passage);
  if ("lead" in passage) return SPACING + 1.5 * linesOf(passage.lead, LINE_LETTERS / 1.5);
  if ("note" in passage) return SPACING + 0.9 * linesOf(passage.note, LINE_LETTERS / 0.9);
  if ("list" in passage)
    return SPACING + 0.9 * sum(passage.list.map((item) => linesOf(item, LINE_LETTERS / 0.9)));
  const { header, lines, numeric } = passage;
  // Each column is as wide as its widest cell, and the widest column wraps in what the others leave.
  const widths = header.map(
    (name, at) => Math.max(name.length, ...lines.map(({ cells }) => cells[at].length)) + 3,
  );
  const figures = sum(widths.filter((_, at) => numeric[at])) + (lines[0]?.bar === undefined ? 0 : 24);
  const share = Math.min(
    1,
    Math.max(20, LINE_LETTERS - figures) / sum(widths.filter((_, at) => !numeric[at])),
  );
  const height = ({ cells }: Line) =>
    Math.max(1, ...cells.map((cell, at) => (numeric[at] ? 1 : linesOf(cell, widths[at] * share))));
  return SPACING + 1 + sum(lines.map((line) => RULING + height(line)));
}

function passagesOf(
  { header, figures, lines, total = lines.length, of, rest }: Listing,
  shown: number,
): Passage[] {
  if (lines.length === 0) return [];
  const kept = new Set(lines.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).slice(0, shown));
  const numeric = header.map((_, at) => at >= header.length - figures);
  const grid = { header, numeric, lines: lines.filter((line) => kept.has(line)) };
  if (shown >= total) return [grid];
  return [
    grid,
    { note: paragraph(`This shows ${shown} of the ${formatCount(total)} ${of}.`, rest?.(shown)) },
  ];
}

export function fitted(drafts: Draft[]): Section[] {
  const listings = drafts.flatMap(({ parts }) => parts.filter(isListing));
  const cutTo = (listing: Listing, shown: number) => {
    const passages = passagesOf(listing, shown);
    return { listing, shown, passages, height: sum(passages.map(heightOf)) };
  };
  const tables = listings.map((listing) => cutTo(listing, Math.min(listing.most, listing.lines.length)));
  for (;;) {
    const sections = drafts.map(({ heading, parts }) => ({
      heading,
      passages: parts.flatMap((part) =>
        isListing(part) ? tables[listings.indexOf(part)].passages : part || [],
      ),
    }));
    const length = sum(sections.map(({ passages }) => HEADING + sum(passages.map(heightOf))));
    // A table's length counts against what is worth showing of it, so that the main one stays the longest.
    const [longest] = tables
      .filter(({ shown }) => shown > MIN_ROWS)
      .sort((a, b) => b.height / Math.sqrt(b.listing.most) - a.height / Math.sqrt(a.listing.most));
    if (length <= MAX_LINES || !longest) return sections;
    Object.assign(longest, cutTo(longest.listing, longest.shown - 1));
  }
}
