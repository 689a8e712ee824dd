/** The sections on the table and on its tree. */

import { conditionsOf, decisionName } from "../api/facts";
import type { Study } from "../api/study";
import type { ColumnDetail, Note } from "../api/table";
import type { Found } from "../findings/rules";
import type { Project } from "../project/project";
import { agree, formatCount, formatList, formatPercent, plural } from "../wording/format";
import { type Draft, type Listing, paragraph } from "./draft";

const MAX_NOTES = 6;
const MAX_NAMES = 8;
const MAX_STEPS = 4;

const named = (columns: ColumnDetail[]) =>
  formatList(
    columns.map(({ name }) => name),
    "and",
    MAX_NAMES,
  );

function decisionsText(study: Study): string {
  const own = new Map<string, number>(study.grades.map((name) => [name, 0]));
  study.rowConcepts.forEach((concept, row) => {
    const { name } = study.concepts[concept];
    own.set(name, (own.get(name) ?? 0) + study.rowCounts[row]);
  });
  const graded = study.grades.length > 0;
  const counts = [...own].sort((a, b) => (graded ? 0 : b[1] - a[1]));
  const shares = counts.map(([name, count]) => `${name} (${formatPercent(count / study.concepts[0].count)})`);
  return `The decision is “${decisionName(study)}”${graded ? ", from worst to best" : ""}: ${formatList(shares, "and", MAX_NAMES)}.`;
}

/** `notes` are those of reading the file. */
export function tableSection(study: Study, project: Project, notes: Note[], ranksRows: boolean): Draft {
  const conditions = conditionsOf(study);
  const rows = study.rowCounts.filter((count) => count > 0).length;
  const cases = study.concepts[0].count;
  const ignored = study.details.filter(
    ({ name, role }) => role === "ignore" && !project.levels?.includes(name),
  );
  const gaps = conditions.reduce((total, { missingCount }) => total + missingCount, 0);
  const costs = conditions.filter(({ direction }) => direction === "cost");
  const gains = conditions.filter(
    ({ direction }) => direction === "gain" || (ranksRows && !direction && costs.length > 0),
  );
  const guesses = [
    ...new Set([...notes, ...(project.notes ?? []), ...study.notes].map(({ message }) => message)),
  ];
  const kind = ranksRows
    ? plural(conditions.length, "criterion", "criteria")
    : plural(conditions.length, "condition");
  return {
    heading: "The table",
    parts: [
      paragraph(
        `It has ${plural(rows, "row")}${cases === rows ? "" : `, which stand for ${plural(cases, "case")},`} and ${kind}: ${named(conditions)}.`,
        !ranksRows && decisionsText(study),
        gains.length > 0 && `More is better in ${named(gains.filter(({ type }) => type !== "nominal"))}.`,
        costs.length > 0 && `Less is better in ${named(costs)}.`,
        rows < study.rowCount &&
          `${plural(study.rowCount - rows, "more row")} ${agree(study.rowCount - rows, "takes", "take")} no part, for a missing cell or a count of 0.`,
        gaps > 0 &&
          project.missing !== "drop" &&
          `${plural(gaps, "cell")} ${agree(gaps, "is", "are")} missing${project.missing === "fill" ? ", and filled with the column's median or commonest value" : ""}.`,
        ignored.length > 0 && `Not used: ${named(ignored)}.`,
        guesses.length > 0 && "In reading it, this was guessed or noted:",
      ),
      guesses.length > 0 && {
        list:
          guesses.length > MAX_NOTES
            ? [
                ...guesses.slice(0, MAX_NOTES - 1),
                `${plural(guesses.length - MAX_NOTES + 1, "more note")}, which Roughcut shows above the table.`,
              ]
            : guesses,
      },
      project.about?.credit !== undefined && { note: `Source: ${project.about.credit}` },
    ],
  };
}

/** A concept with several parents is listed under the first. With `found`, its cut is marked. */
export function treeSection({ concepts }: Study, found?: Found): Draft {
  const cut = new Set(found?.steps.length ? found.cut : []);
  const children = concepts.map((): number[] => []);
  for (const [at, { parents, count }] of concepts.entries())
    if (at > 0 && count > 0) children[parents[0]].push(at);
  const lines: Listing["lines"] = [];
  function visit(at: number, indent: number, below: boolean): void {
    const { name, label, count } = concepts[at];
    const strong = cut.has(name);
    const place = cut.size > 0 ? [strong ? "on the cut" : below ? "below it" : ""] : [];
    const rank = indent + (below ? concepts.length : 0);
    if (at > 0) lines.push({ cells: [label, ...place, formatCount(count)], indent, strong, rank });
    for (const child of children[at]) visit(child, indent + 1, below || strong);
  }
  visit(0, -1, false);
  const stops = found?.steps.filter(({ outcome, axiom }) => outcome !== "down" && axiom !== null) ?? [];
  return {
    heading: cut.size > 0 ? "The tree and its cut" : "The tree",
    parts: [
      cut.size > 0
        ? paragraph(
            "The cut is where the rules stop: an answer is no more specific than the concepts on it.",
            ...stops.slice(0, MAX_STEPS).map(({ message }) => message),
            stops.length > MAX_STEPS &&
              `The search stops early at ${plural(stops.length - MAX_STEPS, "more concept")}.`,
          )
        : "The decisions are grouped as below. This method does not search the tree, so there is no cut.",
      {
        header: ["Concept", ...(cut.size > 0 ? ["Place"] : []), "Rows"],
        figures: 1,
        lines,
        most: 18,
        of: "concepts",
        rest: () => "The broadest are kept.",
      },
    ],
  };
}
