import {
  type CurvePoint,
  curveReport,
  type EvaluateSettings,
  formatPercent,
  hasTree,
  type Study,
} from "roughcut";
import { Chart } from "../charts/Chart";
import { ExportMenu } from "../export/ExportMenu";
import { RunState } from "../results/RunState";
import { sampleOf } from "../results/useBounded";
import { useResult, useWorkbench } from "../state";
import { Slider } from "../ui";

const HIGHEST = 0.95;
const HEIGHT = 150;
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 96, 10, 36];

/** The least confidence at which a case is answered, with what each choice comes to on rows that were held out. */
export function Confidence({
  settings,
  caveat,
  study,
}: {
  settings: EvaluateSettings;
  caveat?: string;
  study: Study;
}) {
  const { doc, edit, editable } = useWorkbench();
  const least = doc.value.minConfidence ?? 0;
  const sample = sampleOf(study);
  const tested = useResult(
    (now, call) => now.evaluate({ ...settings, sample, curve: true, ...call }),
    [JSON.stringify(settings)],
    { keep: "decisions.curve" },
  );
  const evaluation = tested.value;
  const point = evaluation?.curve.find(({ minConfidence }) => Math.abs(minConfidence - least) < 1e-9);
  const tree = hasTree(study);

  return (
    <div class="stack confidence">
      <Slider
        label="Answer only when this sure"
        term="how likely"
        max={HIGHEST}
        step={0.05}
        value={least}
        format={(share) => (share > 0 ? formatPercent(share) : "always")}
        disabled={!editable.value.settings}
        onChange={(share) => edit({ minConfidence: share || undefined }, { coalesce: "minConfidence" })}
      />
      <RunState of={tested} label="Trying each choice on past rows" />
      {evaluation && (
        <>
          <div class="section-head">
            <p aria-live="polite">
              {point && <Outcome point={point} tree={tree} />} {caveat}
            </p>
            <ExportMenu name="confidence curve" report={() => curveReport(evaluation)} />
          </div>
          <Chart
            name="confidence curve"
            axes={{ down: "Share of cases" }}
            caption={`By cross-validation${sample ? " on a sample" : ""}.${tree ? " An unsure answer first climbs the tree to a broader one." : ""}`}
          >
            {(width) => <Curve curve={evaluation.curve} least={least} width={width} />}
          </Chart>
        </>
      )}
    </div>
  );
}

function Outcome({ point: { answered, right, exactlyRight }, tree }: { point: CurvePoint; tree: boolean }) {
  if (answered === 0) return <>No past row would be answered: all would go to a person.</>;
  const broader = tree && formatPercent(exactlyRight) !== formatPercent(right);
  return (
    <>
      Of rows that it has not seen, <b>{formatPercent(answered)}</b> are answered, and{" "}
      <b>{formatPercent(right)}</b> of those rightly
      {broader && ` at the level given (${formatPercent(exactlyRight)} exactly)`}.
    </>
  );
}

function Curve({ curve, least, width }: { curve: CurvePoint[]; least: number; width: number }) {
  const points = curve.filter(({ minConfidence }) => minConfidence <= HIGHEST + 1e-9);
  const x = (share: number) => LEFT + ((width - LEFT - RIGHT) * share) / HIGHEST;
  const y = (share: number) => HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * share;
  const lines = [
    {
      label: "Right",
      colour: "var(--c0)",
      of: "right",
      points: points.filter(({ answered }) => answered > 0),
    },
    { label: "Answered", colour: "var(--c1)", of: "answered", points },
  ] as const;
  return (
    <svg
      class="chart confidence-curve"
      width={width}
      height={HEIGHT}
      role="img"
      aria-label="The share of cases answered, and of those the share right, against the least confidence"
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <path class="guide" d={`M${LEFT} ${y(share)}H${x(HIGHEST)}`} />
          <text class="faint" x={LEFT - 5} y={y(share)} text-anchor="end">
            {formatPercent(share)}
          </text>
        </g>
      ))}
      {[0, 0.25, 0.5, 0.75, HIGHEST].map((share) => (
        <text key={share} class="faint" x={x(share)} y={HEIGHT - BOTTOM + 12} text-anchor="middle">
          {formatPercent(share)}
        </text>
      ))}
      <text class="faint" x={x(HIGHEST / 2)} y={HEIGHT - 7} text-anchor="middle">
        Least confidence
      </text>
      <path class="chosen" d={`M${x(least)} ${TOP}V${HEIGHT - BOTTOM}`} />
      {lines.map(({ label, colour, of, points }, at) => (
        <g key={label}>
          <polyline
            stroke={colour}
            points={points.map((point) => `${x(point.minConfidence)},${y(point[of])}`).join(" ")}
          />
          <path stroke={colour} stroke-width={2} d={`M${x(HIGHEST) + 12} ${TOP + 34 + 18 * at}h14`} />
          <text x={x(HIGHEST) + 30} y={TOP + 34 + 18 * at}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
