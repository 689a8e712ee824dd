/** Markdown tables, and the boxed tables that database shells print. */

import { linesOf, type RowSource } from "./rows";

/** A line such as `|---|:-:|`, `+---+---+` or `-----  ----`. */
export function isRuleLine(line: string): boolean {
  return /^[\s|+:=─-]+$/.test(line) && /[-=─]{3}/.test(line);
}

function isDivider(line: string): boolean {
  return /^[\s|+:-]+$/.test(line) && line.includes("-") && /[|+]/.test(line);
}

export function isMarkdown(sample: string[]): boolean {
  const piped = sample.filter((line) => line.includes("|"));
  if (piped.length === 0) return false;
  return (
    sample.some(isDivider) || piped.length === sample.filter((line) => /^\s*\|.*\|\s*$/.test(line)).length
  );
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
    for (const [content, line] of linesOf(text)) {
      // Further down, `| - | - |` is a row of missing cells.
      if (isRuleLine(content) || (rowsSeen === 1 && isDivider(content))) continue;
      const cells = Array.from(`${content.trim()}|`.matchAll(/((?:\\.|[^|])*)\|/gs), (match) => match[1]);
      if (cells.length > 1) {
        rowsSeen++;
        if (cells[0] === "") cells.shift();
        if (cells.at(-1) === "") cells.pop();
      }
      take(cells.map(plainText), line);
    }
  };
}
