/** A study's report: a list of sections, ready to be written in any format. Every text in it is plain. */

import type { Grid } from "./grid";

/** A paragraph, the one sentence that stands out, small print, a list or a table. */
export type Passage = string | { lead: string } | { note: string } | { list: string[] } | Grid;

export interface Section {
  heading: string;
  passages: Passage[];
}

export interface StudyReport {
  title: string;
  sections: Section[];
}

/** How a format writes each kind of passage. */
interface Style {
  heading(text: string): string;
  paragraph(text: string): string;
  lead(text: string): string;
  note(text: string): string;
  list(items: string[]): string;
  table(grid: Grid): string;
}

export function sectionsText(sections: Section[], style: Style): string {
  function write(passage: Passage): string {
    if (typeof passage === "string") return style.paragraph(passage);
    if ("lead" in passage) return style.lead(passage.lead);
    if ("note" in passage) return style.note(passage.note);
    return "list" in passage ? style.list(passage.list) : style.table(passage).trimEnd();
  }
  return sections
    .flatMap(({ heading, passages }) => [style.heading(heading), ...passages.map(write)])
    .join("\n\n");
}
