import { formatCount, formatPercent, hasTree, type ListTest, plural } from "roughcut";
import { axisOf } from "../../charts/axis";
import { Chart } from "../../charts/Chart";
import { type Outcome, useWorkbench } from "../../state";
import { Slider } from "../../ui";

const HEIGHT = 120;
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 36, 20, 34];

interface Props {
  test: Outcome<ListTest>;
  /** The length of the list that is shown. */
  length: number;
  maxRules?: number;
}

/** Accuracy on unseen rows against the number of rules, and the control that caps that number. */
export function LengthChart({ test, length, maxRules }: Props) {
  const { editRules, editable, study } = useWorkbench();
  const lengths = test.last && test.last.study === study.value ? test.last.value.lengths : [];
  const longest = Math.max(length, maxRules ?? 0, lengths.at(-1)?.rules ?? 0);
  const cap = (rules: number) =>
    editRules({ maxRules: rules < longest ? rules : undefined }, { coalesce: "maxRules" });
  if (longest < 2) return null;
  return (
    <section class="stack list-length" aria-label="Length" data-status={test.status}>
      {lengths.length > 1 && (
        <Chart
          name="length chart"
          axes={{ down: "Right on unseen rows" }}
          caption={`How often a list of at most so many rules is right on unseen rows.${study.value && hasTree(study.value) ? " A shorter one may score higher only because its answers are broader." : ""}`}
        >
          {(width) => (
            <Curve
              {...{ lengths, width }}
              chosen={maxRules}
              onPick={editable.value.settings ? cap : undefined}
            />
          )}
        </Chart>
      )}
      <Slider
        label="Rules allowed"
        min={1}
        max={maxRules && lengths.length === 0 ? longest + 1 : longest}
        step={1}
        format={(rules) => (maxRules ? formatCount(rules) : "any")}
        value={maxRules ?? longest}
        disabled={!editable.value.settings}
        onChange={cap}
      />
    </section>
  );
}

interface CurveProps {
  lengths: ListTest["lengths"];
  width: number;
  chosen?: number;
  onPick?: (rules: number) => void;
}

function Curve({ lengths, width, chosen, onPick }: CurveProps) {
  const [first, last] = [lengths[0], lengths[lengths.length - 1]];
  const shares = lengths.map(({ accuracy }) => accuracy);
  const { at: y, ticks } = axisOf(shares, HEIGHT - BOTTOM, TOP);
  const x = (rules: number) =>
    LEFT + 8 + ((width - LEFT - 8 - RIGHT) * (rules - first.rules)) / (last.rules - first.rules);
  const marked = lengths.find(({ rules }) => rules === chosen) ?? last;
  const told = ({ rules, accuracy }: typeof marked) => `${plural(rules, "rule")}: ${formatPercent(accuracy)}`;
  const everyNth = Math.ceil((lengths.length * 28) / Math.max(width - LEFT - RIGHT, 28));

  return (
    <svg
      class="chart list-curve"
      width={width}
      height={HEIGHT}
      role="img"
      aria-label={`Accuracy against length. ${lengths.map(told).join("; ")}`}
    >
      {ticks.map((share) => (
        <g key={share}>
          <path class="guide" d={`M${LEFT} ${y(share)}H${width - RIGHT + 8}`} />
          <text class="faint" x={LEFT - 4} y={y(share)} text-anchor="end">
            {formatPercent(share)}
          </text>
        </g>
      ))}
      <polyline points={lengths.map(({ rules, accuracy }) => `${x(rules)},${y(accuracy)}`).join(" ")} />
      {lengths.map((point, at) => (
        <g key={point.rules}>
          <circle
            class={point === marked ? "chosen" : undefined}
            cx={x(point.rules)}
            cy={y(point.accuracy)}
            r={point === marked ? 5 : everyNth > 2 ? 1.5 : 3}
            onPointerUp={() => onPick?.(point.rules)}
          >
            <title>{told(point)}</title>
          </circle>
          {at % everyNth === 0 && (
            <text class="faint" x={x(point.rules)} y={HEIGHT - BOTTOM + 14} text-anchor="middle">
              {point.rules}
            </text>
          )}
        </g>
      ))}
      <text class="strong" x={x(marked.rules)} y={y(marked.accuracy) - 13} text-anchor="middle">
        {formatPercent(marked.accuracy)}
      </text>
      <text class="faint" x={(width + LEFT - RIGHT) / 2} y={HEIGHT - 5} text-anchor="middle">
        Rules
      </text>
    </svg>
  );
}
