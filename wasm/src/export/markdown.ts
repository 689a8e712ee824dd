/** Tables and reports as Markdown, in which no text can become markup. */

import { type Grid, oneLine } from "./grid";
import { type StudyReport, sectionsText } from "./sections";

/** `<` starts a tag or a link only before something other than a space or `=`. */
const inline = (text: string) => oneLine(text).replace(/[\\|*_`[\]&~$]|<(?![= ])/g, "\\$&");

/** At the start of a line, more signs have a meaning. */
const opening = (text: string) =>
  inline(text)
    .trim()
    .replace(/^(?=[#>+=-])|(?<=^\d+)(?=[.)] )/, "\\");

export function markdownTable({ header, lines, numeric }: Grid): string {
  const body = lines.map(({ cells: [first, ...rest], indent = 0, strong }) => [
    "&emsp;".repeat(indent) + (strong ? `**${inline(first).trim()}**` : inline(first)),
    ...rest.map(inline),
  ]);
  const divider = numeric.map((right) => (right ? "---:" : "---"));
  return [header.map(inline), divider, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

export function markdownReport({ title, sections }: StudyReport): string {
  return `# ${inline(title)}\n\n${sectionsText(sections, {
    heading: (text) => `## ${inline(text)}`,
    paragraph: opening,
    lead: (text) => `**${inline(text).trim()}**`,
    note: opening,
    list: (items) => items.map((item) => `- ${opening(item)}`).join("\n"),
    table: markdownTable,
  })}`;
}
