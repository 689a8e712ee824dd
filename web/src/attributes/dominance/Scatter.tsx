import { useMemo } from "preact/hooks";
import { formatCount, rowName, type Study } from "roughcut";
import { Chart } from "../../charts/Chart";
import { clip, widest } from "../../charts/labels";
import { Decision } from "../../results/Decision";
import { decisionColours } from "../../ui";
import { gradeReader } from "./cones";
import { type Axis, dotsOf, MAX_DRAWN, scaleOf, ticksOf } from "./plot";

interface ScatterProps {
  study: Study;
  across: Axis;
  up: Axis;
  row: number;
  ringed: number[];
  onPick: (row: number) => void;
}

/** In pixels: the room above and below the plot, and that between its frame and the outermost dots. */
const TOP = 26;
const BOTTOM = 42;
const INSET = 14;

/** The rows on two criteria. One row's cones are shaded, and the rows that contradict it are ringed. */
export function Scatter(props: ScatterProps) {
  const { study } = props;
  return (
    <Chart
      name="cones"
      caption={
        <>
          <span class="row cones-key">
            {study.grades.map((name) => (
              <Decision key={name} name={name} study={study} />
            ))}
          </span>
          {study.rowCount > MAX_DRAWN && `A sample of ${formatCount(MAX_DRAWN)} rows is drawn. `}
          Rings mark the rows that contradict the chosen one on all conditions.{" "}
          <span data-no-export>Press a dot, or select a row in the table.</span>
        </>
      }
    >
      {(width) => <Plot {...props} width={width} />}
    </Chart>
  );
}

function Plot({ study, across, up, row, ringed, onPick, width }: ScatterProps & { width: number }) {
  const height = Math.min(420, Math.max(280, width * 0.65));
  const [right, bottom] = [width - 1, height - BOTTOM];
  const y = scaleOf(up, bottom - INSET, TOP + INSET);
  const upTicks = ticksOf(up, y, 22);
  const labelWidth = widest(
    upTicks.map((code) => up.values[code]),
    width / 4,
  );
  const left = labelWidth + 8;
  const x = scaleOf(across, left + INSET, right - INSET);
  const tickWidth = widest(across.values.slice(0, 100), 90);

  const { dots, dotOf } = useMemo(() => {
    const gradeOf = gradeReader(study);
    return dotsOf(study.rowCount, (at) => ({
      x: study.rowCounts[at] > 0 ? x(across.codes[at]) : NaN,
      y: y(up.codes[at]),
      grade: gradeOf(at),
    }));
  }, [study, across, up, width]);
  const colourOf = decisionColours(study);
  const own = dotOf(row);

  /** A missing cell passes every comparison, so both cones span its axis. */
  function cone(better: boolean) {
    const span = (at: number, rising: boolean, low: number, high: number) =>
      (Number.isNaN(at) ? [low, high] : [at, rising ? high : low]).sort((a, b) => a - b);
    const [x1, x2] = span(x(across.codes[row]), across.gain === better, left, right);
    const [y1, y2] = span(y(up.codes[row]), up.gain === better, bottom, TOP);
    const [toRight, toTop] = [across.gain === better, up.gain === better];
    return (
      <g class={better ? "cone-better" : "cone-worse"}>
        <rect x={x1} y={y1} width={x2 - x1} height={y2 - y1} />
        <text
          x={toRight ? right - 6 : left + 6}
          y={toTop ? TOP + 9 : bottom - 8}
          text-anchor={toRight ? "end" : "start"}
        >
          {better ? "at least as good" : "no better"}
        </text>
      </g>
    );
  }

  return (
    <svg
      class="chart cones"
      width={width}
      height={height}
      role="img"
      aria-label={`${up.name} against ${across.name}, with the cones of ${rowName(study.rowId(row))}`}
    >
      <rect class="frame" x={left} y={TOP} width={right - left} height={bottom - TOP} />
      {cone(true)}
      {cone(false)}
      <text class="strong" y={TOP / 2}>
        {clip(up.name, width - 60)}
      </text>
      <text class="strong" x={right} y={height - 10} text-anchor="end">
        {clip(across.name, width)}
      </text>
      {upTicks.map((code) => (
        <text key={code} class="faint" x={labelWidth} y={y(code)} text-anchor="end">
          {clip(up.values[code], labelWidth)}
        </text>
      ))}
      {ticksOf(across, x, tickWidth + 16).map((code) => (
        <text
          key={code}
          class="faint"
          x={Math.min(x(code), width - tickWidth / 2)}
          y={bottom + 12}
          text-anchor="middle"
        >
          {clip(across.values[code], tickWidth)}
        </text>
      ))}
      {dots.map((dot) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard picks a row in the table
        <circle
          key={dot.row}
          class="dot"
          cx={dot.x}
          cy={dot.y}
          r={Math.min(6, 3 + Math.log10(dot.count) * 1.5)}
          style={{ fill: colourOf(study.grades[dot.grade]) }}
          onClick={() => onPick(dot.row)}
        >
          <title>
            {`${rowName(study.rowId(dot.row))}${dot.count > 1 ? ` and ${formatCount(dot.count - 1)} more` : ""}: ${study.grades[dot.grade]}`}
          </title>
        </circle>
      ))}
      {[...new Set(ringed.slice(0, MAX_DRAWN).map(dotOf))].map(
        (dot) => dot && <circle key={dot.row} class="ring" cx={dot.x} cy={dot.y} r={7} />,
      )}
      {own && (
        <circle class="own" cx={own.x} cy={own.y} r={7} style={{ fill: colourOf(study.grades[own.grade]) }} />
      )}
    </svg>
  );
}
