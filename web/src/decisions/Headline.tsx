import { type Answer, agree, formatCount, formatPercent, type Study, type Tally } from "roughcut";
import { Decision } from "../results/Decision";

const NAMED_CONCEPTS = 3;

/** Counts the answers under the broadest concepts. The parts add up to the whole. */
export function Headline({ answers, tallies, study }: { answers: Answer[]; tallies: Tally[]; study: Study }) {
  if (answers.length === 0) return <h2>The second table has no case in it.</h2>;
  const root = study.concepts[0].name;
  const total = answers.reduce((sum, { count = 1 }) => sum + count, 0);
  const [{ decision, confidence }] = answers;
  if (answers.every((answer) => answer.decision === decision)) {
    const subject = total === 1 ? "The new case is" : `All ${formatCount(total)} new cases are`;
    if (decision === root) return <h2>{subject} too unsure to decide: ask a person.</h2>;
    return (
      <h2>
        {subject} decided as <Decision name={decision} study={study} />
        {answers.length === 1 && `, ${formatPercent(confidence)} sure`}.
      </h2>
    );
  }

  const broadest = tallies
    .filter(({ depth }) => depth === 1)
    .map(({ concept, count, elsewhere }) => ({ concept, count: count - elsewhere }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const named = broadest.slice(0, broadest.length > NAMED_CONCEPTS ? NAMED_CONCEPTS - 1 : undefined);
  const rest = broadest.slice(named.length).reduce((sum, { count }) => sum + count, 0);
  const unsure = tallies.find(({ concept }) => concept === root)?.own ?? 0;
  const parts = [
    ...named.map(({ concept, count }, at) => (
      <>
        {formatCount(count)} {at === 0 && `${agree(count, "is", "are")} `}
        {study.concepts.some(({ name, labelsRows }) => name === concept && labelsRows) ? (
          <Decision name={concept} study={study} />
        ) : (
          concept
        )}
      </>
    )),
    ...(rest > 0 ? [`${formatCount(rest)} something else`] : []),
    ...(unsure > 0 ? [`${formatCount(unsure)} for a person to decide`] : []),
  ];
  return (
    <h2>
      Of {formatCount(total)} new cases
      {parts.map((part, at) => (
        <span key={at}>
          {at > 0 && at === parts.length - 1 ? " and" : ","} {part}
        </span>
      ))}
      .
    </h2>
  );
}
