import { useMemo } from "preact/hooks";
import {
  type Answer,
  formatPercent,
  type Evidence as Piece,
  type Rule,
  ruleSentence,
  type Study,
} from "roughcut";
import { RowTable } from "../results/RowTable";
import { useResult } from "../state";
import { decisionColours, Result } from "../ui";

/** The decisions that are listed with their shares: at most so many, and beyond the second, none less likely. */
const MAX_SHARES = 5;
const MIN_SHARE = 0.02;

/** How likely each decision is, and what speaks for the answer and against it. */
export function Evidence({ answer, study }: { answer: Answer; study: Study }) {
  const rows = useMemo(() => [...answer.for, ...answer.against].flatMap(({ row }) => row ?? []), [answer]);
  return (
    <>
      <Shares shares={answer.shares} study={study} />
      {/* The reason already gives a lone rule. */}
      {answer.for.length + answer.against.length > 1 && (
        <>
          <Rules title="For" pieces={answer.for} study={study} />
          <Rules title="Against" pieces={answer.against} study={study} />
        </>
      )}
      {rows.length > 0 && <RowTable title="The closest past cases on each side" rows={rows} study={study} />}
      {answer.rule && answer.rule.conditions.length > 0 && <Matched rule={answer.rule} />}
    </>
  );
}

function Shares({ shares, study }: { shares: Answer["shares"]; study: Study }) {
  const likeliest = Object.entries(shares)
    .sort((a, b) => b[1] - a[1])
    .filter(([, share], at) => at < 2 || (at < MAX_SHARES && share >= MIN_SHARE));
  return (
    <dl class="shares" aria-label="How likely each decision is">
      {likeliest.map(([name, share]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="bar-track">
            <span style={{ width: `${100 * share}%`, background: decisionColours(study)(name) }} />
          </dd>
          <dd class="num">{formatPercent(share)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Rules({ title, pieces, study }: { title: string; pieces: Piece[]; study: Study }) {
  const rules = pieces.flatMap(({ rule, score }) => (rule ? { rule, partly: score < 1 } : []));
  if (rules.length === 0) return null;
  return (
    <div class="evidence">
      <b>{title}</b>
      <div>
        {rules.map(({ rule, partly }, at) => (
          <p key={at}>
            {ruleSentence(rule, study.details)} {partly && <span class="doubt">partial match</span>}
          </p>
        ))}
      </div>
    </div>
  );
}

function Matched({ rule }: { rule: Rule }) {
  const matched = useResult((now, call) => now.matchingRows(rule.conditions, call), [rule]);
  const names = [...new Set(rule.conditions.map(({ attribute }) => attribute))];
  return (
    <Result of={matched} label="Finding the rows">
      {(rows, now) => <RowTable title="What the rule matches" rows={rows} study={now} names={names} />}
    </Result>
  );
}
