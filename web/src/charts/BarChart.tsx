import type { ComponentChildren } from "preact";
import { Chart } from "./Chart";
import { clip, widest } from "./labels";

export interface Bar {
  label: string;
  value: number;
  /** What stands after the bar. */
  text: string;
  colour: string;
}

const PITCH = 26;
const THICKNESS = 14;
/** Keeps the longest bar's text clear of the save button. */
const CORNER = 44;

interface BarChartProps {
  name: string;
  /** What a bar's length stands for. */
  axis: string;
  bars: Bar[];
  caption?: ComponentChildren;
}

export function BarChart({ name, axis, bars, caption }: BarChartProps) {
  const most = Math.max(...bars.map(({ value }) => value)) || 1;
  const summary = bars.map(({ label, text }) => `${label}: ${text}`).join("; ");
  return (
    <Chart name={name} axes={{ across: axis }} caption={caption}>
      {(width) => {
        const left = widest(
          bars.map(({ label }) => label),
          width * 0.35,
        );
        const right = widest(
          bars.map(({ text }) => text),
          width * 0.35,
        );
        return (
          <svg
            class="chart"
            width={width}
            height={bars.length * PITCH}
            role="img"
            aria-label={`${name}. ${summary}`}
          >
            {bars.map(({ label, value, text, colour }, index) => {
              const length = Math.max(1, ((width - left - right - CORNER) * value) / most);
              return (
                <g key={index} transform={`translate(${left} ${(index + 0.5) * PITCH})`}>
                  <title>{`${label}: ${text}`}</title>
                  <text text-anchor="end">{clip(label, left)}</text>
                  <rect
                    x={8}
                    y={-THICKNESS / 2}
                    width={length}
                    height={THICKNESS}
                    rx={3}
                    style={{ fill: colour }}
                  />
                  <text class="faint" x={length + 14}>
                    {clip(text, right)}
                  </text>
                </g>
              );
            })}
          </svg>
        );
      }}
    </Chart>
  );
}
