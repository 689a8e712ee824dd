/** Decided cases, as tables. */

import type { Answer, Tally } from "../api/deciding";
import type { Case } from "../api/table";
import type { Report } from "../export/reports";
import { uniqueNames } from "../sheet/words";

/** Each case's own cells, then its answer and what decided it. */
export function decisionsReport(cases: Case[], answers: Answer[]): Report {
  const names = new Set<string>();
  for (const cells of cases) for (const name of Object.keys(cells)) names.add(name);
  return {
    title: "Decisions",
    columns: uniqueNames([...names, "decision", "tied", "decided by", "reason"]),
    rows: answers.map(({ decision, tied, by, reason }, index) => {
      const cells = cases[index] ?? {};
      const own = Array.from(names, (name) => (Object.hasOwn(cells, name) ? cells[name] : ""));
      return [...own, decision, tied.join("; "), by, reason];
    }),
  };
}

export function rollUpReport(tallies: Tally[]): Report {
  return {
    title: "Roll-up",
    columns: ["concept", "depth", "count", "share"],
    rows: tallies.map(({ concept, depth, count, share }) => [concept, depth, count, share]),
  };
}

/** One case as decided in several ways. `heading` says how they differ, as in "method". */
export function answersReport(
  heading: string,
  ways: { label: string; answer?: Answer; error?: Error }[],
): Report {
  return {
    title: "Answers",
    columns: [heading, "decision", "tied", "reason"],
    rows: ways.map(({ label, answer, error }) => [
      label,
      answer?.decision ?? "",
      answer?.tied.join("; ") ?? "",
      answer?.reason ?? error?.message ?? "",
    ]),
  };
}
