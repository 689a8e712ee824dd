import { useMemo } from "preact/hooks";
import type { Answer, Study } from "roughcut";
import { RowTable } from "../results/RowTable";
import { useResult } from "../state";
import { Result } from "../ui";

/** The rows behind an answer: the closest past case, or those that its rule matches. */
export function Evidence({ answer: { row, rule }, study }: { answer: Answer; study: Study }) {
  const closest = useMemo(() => (row === undefined ? undefined : [row]), [row]);
  const matched = useResult((now, call) => now.matchingRows(rule?.conditions ?? [], call), [rule], {
    enabled: !!rule,
  });
  if (closest)
    return <RowTable title="The closest past case with this decision" rows={closest} study={study} />;
  const names = [...new Set(rule?.conditions.map(({ attribute }) => attribute))];
  return (
    <Result of={matched} label="Finding the rows">
      {(rows, now) => <RowTable title="What the rule matches" rows={rows} study={now} names={names} />}
    </Result>
  );
}
