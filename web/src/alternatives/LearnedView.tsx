import { formatPercent, type LearnedCapacity, MIN_INTERACTION, plural } from "roughcut";
import { BarChart } from "../charts/BarChart";
import { Term } from "../ui";

const MAX_PAIRS = 6;
const MAX_BARS = 30;

/** A 2-additive capacity in words and bars: how much each criterion matters, and which pairs interact. */
export function LearnedView({ learned: { shapley, interactions } }: { learned: LearnedCapacity }) {
  const bars = Object.entries(shapley)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_BARS)
    .map(([label, value]) => ({ label, value, text: formatPercent(value), colour: "var(--accent)" }));
  const pairs = interactions.filter(({ value }) => Math.abs(value) >= MIN_INTERACTION).slice(0, MAX_PAIRS);
  const weaker = interactions.length - pairs.length;
  return (
    <>
      <BarChart
        name="importance"
        axis="Shapley value"
        bars={bars}
        caption={
          <>
            How much each criterion matters: its <Term name="Shapley value">Shapley value</Term>.
          </>
        }
      />
      {pairs.length > 0 && (
        <ul class="pairs" aria-label="Interactions">
          {pairs.map(({ attributes, value }) => (
            <li key={JSON.stringify(attributes)} class="pair">
              <span class="pair-bar" data-sign={value > 0 ? "plus" : "minus"}>
                <span style={{ width: `${50 * Math.abs(value / pairs[0].value)}%` }} />
              </span>
              <span class="num">{`${value > 0 ? "+" : "−"}${Math.abs(value).toFixed(2)}`}</span>
              <span>
                {attributes.join(" and ")} <b>{value > 0 ? "reinforce" : "replace"}</b> each other.
              </span>
            </li>
          ))}
        </ul>
      )}
      <p class="muted small">
        {interactions.length === 0 && "No pair of criteria interacts, so the score is a weighted mean."}
        {pairs.some(({ value }) => value > 0) && "Where two reinforce, it pays to be good on both. "}
        {pairs.some(({ value }) => value < 0) &&
          "Where two replace, being good on one makes up for the other. "}
        {weaker > 0 && `An export also holds ${plural(weaker, "pair")} with a weaker interaction.`}
      </p>
    </>
  );
}
