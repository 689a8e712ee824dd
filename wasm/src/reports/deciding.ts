/** Decided cases, as tables. */

import type { Answer, Tally } from "../api/deciding";
import type { Case } from "../api/table";
import type { Report } from "../export/reports";
import { uniqueNames } from "../sheet/words";

/** With more decisions than this, a report gives each answer's confidence alone. */
const MAX_SHARE_COLUMNS = 30;

/** Each case's own cells, then its answer and what decided it. */
export function decisionsReport(cases: Case[], answers: Answer[]): Report {
  const names = new Set<string>();
  for (const cells of cases) for (const name of Object.keys(cells)) names.add(name);
  const decisions = Object.keys(answers[0]?.shares ?? {});
  const shared = decisions.length <= MAX_SHARE_COLUMNS ? decisions : [];
  return {
    title: "Decisions",
    columns: uniqueNames([
      ...names,
      "decision",
      "confidence",
      "tied",
      "decided by",
      "reason",
      ...shared.map((name) => `share of ${name}`),
    ]),
    rows: answers.map(({ decision, confidence, shares, tied, by, reason }, index) => {
      const cells = cases[index] ?? {};
      const own = Array.from(names, (name) => (Object.hasOwn(cells, name) ? cells[name] : ""));
      return [
        ...own,
        decision,
        confidence,
        tied.join("; "),
        by,
        reason,
        ...shared.map((name) => shares[name]),
      ];
    }),
  };
}

export function rollUpReport(tallies: Tally[]): Report {
  const lattice = tallies.some(({ elsewhere }) => elsewhere > 0);
  return {
    title: "Roll-up",
    columns: [
      "concept",
      "depth",
      "count",
      "share",
      "listed under",
      "stop here",
      ...(lattice ? ["listed elsewhere"] : []),
    ],
    rows: tallies.map(({ concept, depth, count, share, parent = "", own, elsewhere }) => [
      ...[concept, depth, count, share, parent, own],
      ...(lattice ? [elsewhere] : []),
    ]),
  };
}

/** One case as decided in several ways. `heading` says how they differ, as in "method". */
export function answersReport(
  heading: string,
  ways: { label: string; answer?: Answer; error?: Error }[],
): Report {
  return {
    title: "Answers",
    columns: [heading, "decision", "confidence", "tied", "reason"],
    rows: ways.map(({ label, answer, error }) => [
      label,
      answer?.decision ?? "",
      answer?.confidence ?? "",
      answer?.tied.join("; ") ?? "",
      answer?.reason ?? error?.message ?? "",
    ]),
  };
}
