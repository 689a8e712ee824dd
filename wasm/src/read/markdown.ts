/** Markdown tables, and the boxed tables that database shells print. */

import { linesOf, type RowSource } from "./rows";

/** A line such as `|---|:-:|`, `+---+---+`, `├───┼───┤` or `-----  ----`. */
export function isRuleLine(line: string): boolean {
  return /^[\s|+:=─-╿-]+$/.test(line) && /[-=─━═]{3}/.test(line);
}

function isDivider(line: string): boolean {
  return /^[\s|+:-]+$/.test(line) && line.includes("-") && /[|+]/.test(line);
}

const withPipes = (line: string) => line.replace(/[│┃┆║]/g, "|").trim();

export function isMarkdown(sample: string[]): boolean {
  const piped = sample.map(withPipes).filter((line) => line.includes("|"));
  if (piped.length === 0) return false;
  return sample.some(isDivider) || piped.every((line) => line.startsWith("|") && line.endsWith("|"));
}

function plainText(cell: string): string {
  return cell
    .trim()
    .replace(/^(\*\*|`)([^*`]+)\1$/, "$2")
    .replace(/\\([\\|*_`<>[\]&#~$])/g, "$1");
}

export function markdownRows(text: string): RowSource {
  return (take) => {
    let rowsSeen = 0;
    let boxed = false;
    for (const [content, line] of linesOf(text)) {
      // Further down, `| - | - |` is a row of missing cells.
      if (isRuleLine(content) || (rowsSeen === 1 && isDivider(content))) continue;
      const cells = withPipes(content).split(/(?<!\\)\|/);
      if (cells.length > 1) {
        // The outer pipes are optional. Where the first row has none, an empty end is a cell.
        if (rowsSeen++ === 0) boxed = cells[0] === "" || cells.at(-1) === "";
        if (boxed && cells[0] === "") cells.shift();
        if (boxed && cells.at(-1) === "") cells.pop();
      }
      take(cells.map(plainText), line);
    }
  };
}
