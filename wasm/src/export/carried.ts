/** A report says what it is in a comment on its first line, and may carry the study's file in one on its last. */

import { RoughcutError } from "../api/error";
import type { ReportFormat } from "../api/report";

export function marked(body: string, format: ReportFormat, project?: string): string {
  const comment = (text: string) => (format === "latex" ? `% ${text}\n` : `<!-- ${text} -->\n`);
  // In JSON these signs stand only inside strings, where an escape means the same. No cell can then end the comment.
  const json = project?.replaceAll("\n", "").replaceAll("<", "\\u003c").replaceAll(">", "\\u003e");
  const doctype = format === "html" ? "<!doctype html>" : "";
  return `${doctype}${comment("Roughcut report")}${body}\n${json ? `\n${comment(`roughcut-study ${json}`)}` : ""}`;
}

export function isReport(text: string): boolean {
  return /^(<!doctype html>\s*)?(<!--|%) Roughcut report/i.test(text);
}

/** The text of the project file that a report carries. */
export function carriedProject(report: string): string {
  const text = report.trimEnd();
  const last = text.slice(text.lastIndexOf("\n") + 1);
  if (/^(<!--|%) roughcut-study \{/.test(last))
    return last.slice(last.indexOf("{"), last.lastIndexOf("}") + 1);
  throw new RoughcutError(
    "not-a-project",
    "This report does not carry its table, so it cannot be opened as a study. Make it again with the table included.",
  );
}
