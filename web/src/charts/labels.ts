/** Fitting text into a chart, which cannot wrap or cut it by itself. */

/** A generous mean width of a letter in a chart, in pixels. */
const LETTER = 6.8;

export function textWidth(text: string): number {
  return Math.ceil(text.length * LETTER);
}

/** The room for the longest of `texts`, but no more than `most`. */
export function widest(texts: readonly string[], most: number): number {
  return Math.min(
    most,
    texts.reduce((width, text) => Math.max(width, textWidth(text)), 0),
  );
}

export function clip(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return `${[...text].slice(0, Math.max(1, Math.floor(width / LETTER) - 1)).join("")}…`;
}
