import {
  type Answer,
  formatList,
  formatPercent,
  formatScore,
  groundsOf,
  type Ranking,
  rowName,
  type Study,
} from "roughcut";
import { Decision } from "../results/Decision";
import { decisionOf } from "../results/facts";
import { useWorkbench } from "../state";
import { Button, decisionColours, Term } from "../ui";
import { sharedText, voteText } from "./wording";

/** The decisions that are listed with their shares: at most so many, and beyond the second, none less likely. */
const MAX_SIDES = 4;
const MIN_SHARE = 0.05;

/** A ranking, and how likely each decision is. */
export interface Finding {
  ranking: Ranking;
  /** Absent where the paper's vote is to be read as it stands. */
  shares?: Answer["shares"];
  /** The past row that was decided from the others. */
  without?: number;
}

/** The decision, how sure it is, and the closest past case on each side. */
export function Verdict({ ranking, shares, without, study }: Finding & { study: Study }) {
  const { decision, tied, shared, votes, tuning } = ranking;
  const root = study.concepts[0].name;
  const bestRowsVote = !tuning?.sharpness;
  const actual = without === undefined ? undefined : decisionOf(study, without);
  const subject = without === undefined ? "The" : `For ${rowName(study.rowId(without))}, the`;
  return (
    <div aria-live="polite">
      {tied.length > 0 ? (
        <h2>
          {subject} vote is tied between {formatList(tied)}.
        </h2>
      ) : (
        <h2>
          {subject} decision is <Decision name={decision} study={study} />,{" "}
          {shares ? `${formatPercent(shares[decision])} sure` : groundsOf(ranking)}.
        </h2>
      )}
      <p>
        {actual !== undefined && (
          <>
            That is from the other rows alone. It{" "}
            {actual === decision && tied.length === 0 ? "really was" : "was in fact"}{" "}
            <Decision name={actual} study={study} />.{" "}
          </>
        )}
        {shared &&
          (shared.concept !== root || (bestRowsVote && votes.length === 1)) &&
          sharedText(shared, root)}{" "}
        {bestRowsVote && votes.length > 1 && voteText(votes)}
      </p>
    </div>
  );
}

/** What speaks for the decision and against it. */
export function Sides({ ranking, shares, study }: Finding & { study: Study }) {
  const { selectedRow } = useWorkbench();
  if (!shares) return null;

  /** Opens a row's steps, which are further down the tab. */
  function show(row: number, link: HTMLElement): void {
    selectedRow.value = row;
    requestAnimationFrame(() =>
      link.closest(".ranking")?.querySelector(".bar-detail")?.scrollIntoView({ block: "center" }),
    );
  }
  const rivals = Object.keys(shares)
    .filter((name) => name !== ranking.decision)
    .sort((a, b) => shares[b] - shares[a]);
  const sides = [ranking.decision, ...rivals]
    .slice(0, MAX_SIDES)
    .filter((name, at) => at < 2 || shares[name] >= MIN_SHARE);
  return (
    <table class="sides" aria-label="For and against">
      <thead>
        <tr>
          <th>Decision</th>
          <th colSpan={2}>
            <Term name="how likely">How likely</Term>
          </th>
          <th>Closest case, score</th>
        </tr>
      </thead>
      <tbody>
        {sides.map((name) => {
          const best = ranking.votes.find(({ decision }) => decision === name)?.best;
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="num">{formatPercent(shares[name])}</td>
              <td class="sides-bar">
                <span class="bar-track">
                  <span
                    style={{ width: `${100 * shares[name]}%`, background: decisionColours(study)(name) }}
                  />
                </span>
              </td>
              <td>
                {best ? (
                  <>
                    <Button kind="link" onClick={({ currentTarget }) => show(best.row, currentTarget)}>
                      {rowName(best.id)}
                    </Button>{" "}
                    <span class="muted">{formatScore(best.score)}</span>
                  </>
                ) : (
                  <span class="muted">none that votes</span>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
