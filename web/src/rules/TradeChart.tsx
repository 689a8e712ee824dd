import { useRef } from "preact/hooks";
import {
  formatNumber,
  formatPercent,
  type SearchSettings,
  type ThresholdSuggestion,
  type ThresholdTrial,
} from "roughcut";
import { axisOf } from "../charts/axis";
import { Figure, Select, useSize } from "../ui";
import { sameLimits } from "./settings";

const HEIGHT = 170;
const [LEFT, RIGHT, TOP, BOTTOM] = [52, 40, 18, 44];

function limitsOf({ minSupport, minAccuracy, minCoverage, minGain, siblings }: ThresholdTrial): string {
  return `support ${minSupport}, accuracy ${formatPercent(minAccuracy)}, coverage ${formatPercent(minCoverage)}, rows added ${minGain || "off"}, ${siblings}`;
}

/** These are means over the folds. The whole table may give a few more rules or fewer. */
function outcomeOf({ rightAtLevel, meanDepth, ruleCount }: ThresholdTrial, levels: boolean): string {
  const depth = levels ? ` at depth ${formatNumber(meanDepth, 2)}` : "";
  return `${formatPercent(rightAtLevel)} right${depth}, ${formatNumber(ruleCount, 1)} rules a fold`;
}

/** The suggested trial, and those that no other equals or beats on all three counts, from broad to specific. */
function worthChoosing(trials: ThresholdTrial[], best: ThresholdTrial): ThresholdTrial[] {
  const kept = [best];
  const sorted = trials.toSorted(
    (a, b) => b.meanDepth - a.meanDepth || b.rightAtLevel - a.rightAtLevel || a.ruleCount - b.ruleCount,
  );
  for (const trial of sorted) {
    const beats = (other: ThresholdTrial) =>
      other.meanDepth >= trial.meanDepth &&
      other.rightAtLevel >= trial.rightAtLevel &&
      other.ruleCount <= trial.ruleCount;
    if (!kept.some(beats)) kept.push(trial);
  }
  return kept.sort((a, b) => a.meanDepth - b.meanDepth || a.ruleCount - b.ruleCount);
}

interface Props extends ThresholdSuggestion {
  settings: SearchSettings;
  /** Whether the decision has a tree. */
  levels: boolean;
  onPick: (trial: ThresholdTrial) => void;
}

/** Each set of limits that was tried: how specific, how often right, and how many rules. */
export function TradeChart({ best, trials: tried, settings, levels, onPick }: Props) {
  const trials = worthChoosing(tried, best);
  const box = useRef<HTMLDivElement>(null);
  const { width } = useSize(box);
  const indexOf = (given: SearchSettings) => trials.findIndex((trial) => sameLimits(trial, given));
  const [chosen, suggested] = [indexOf(settings), indexOf(best)];
  // Without a tree every answer is equally specific, so the number of rules takes that axis.
  const flat = trials.every(({ meanDepth }) => meanDepth === best.meanDepth);
  const across = flat ? "ruleCount" : "meanDepth";
  const x = axisOf(
    trials.map((trial) => trial[across]),
    LEFT + 12,
    width - RIGHT,
  );
  const y = axisOf(
    trials.map(({ rightAtLevel }) => rightAtLevel),
    HEIGHT - BOTTOM,
    TOP,
  );
  const size = axisOf(
    trials.map(({ ruleCount }) => Math.sqrt(ruleCount)),
    4,
    11,
  );
  const dot = (trial: ThresholdTrial) => ({
    cx: x.at(trial[across]),
    cy: y.at(trial.rightAtLevel),
    r: size.at(Math.sqrt(trial.ruleCount)),
  });
  const options = trials.map(
    (trial, index) =>
      [index, `${outcomeOf(trial, levels)}${index === suggested ? " (suggested)" : ""}`] as const,
  );

  return (
    <div ref={box} class="stack">
      <Figure
        name="chart of limits"
        caption={
          <>
            The best trade-offs among {tried.length} sets of limits. A larger dot has more rules
            <span data-no-export>; press one to use it</span>.
          </>
        }
      >
        <svg
          class="rules-trade"
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={`Suggested: ${outcomeOf(best, levels)}`}
        >
          {y.ticks.map((tick) => (
            <g key={tick}>
              <path d={`M${LEFT} ${y.at(tick)}H${Math.max(LEFT, width - RIGHT + 12)}`} />
              <text x={LEFT - 4} y={y.at(tick) + 4} text-anchor="end">
                {formatPercent(tick)}
              </text>
            </g>
          ))}
          {x.ticks.map((tick) => (
            <text key={tick} x={x.at(tick)} y={HEIGHT - 18}>
              {formatNumber(tick, flat ? 0 : 2)}
            </text>
          ))}
          <text x={(width + LEFT - RIGHT) / 2} y={HEIGHT - 4}>
            {flat ? "How many rules" : "How specific (mean depth)"}
          </text>
          <text transform={`translate(11 ${(HEIGHT - BOTTOM + TOP) / 2}) rotate(-90)`}>How often right</text>
          {trials.map((trial) => (
            <circle key={limitsOf(trial)} {...dot(trial)} onPointerUp={() => onPick(trial)}>
              <title>{`${limitsOf(trial)}: ${outcomeOf(trial, levels)}`}</title>
            </circle>
          ))}
          {chosen >= 0 && <circle class="chosen" {...dot(trials[chosen])} />}
        </svg>
      </Figure>
      <Select
        label="Trade-off"
        options={chosen < 0 ? [[-1, "Your own limits"], ...options] : options}
        value={chosen}
        onChange={(index) => onPick(trials[index])}
      />
    </div>
  );
}
