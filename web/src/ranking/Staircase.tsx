import { Chart } from "../charts/Chart";
import { clip, textWidth } from "../charts/labels";
import { formatStep, type Step, withNext } from "./steps";

const HEIGHT = 190;
const [LEFT, RIGHT, TOP, BOTTOM] = [62, 34, 8, 38];
/** The least room for a label: up the side, and along the foot. */
const [LINE, WORD] = [14, 46];

/** The values, in the order given, that lie at least `gap` from every one kept before. */
function spaced(values: number[], at: (value: number) => number, gap: number): number[] {
  const kept: number[] = [];
  for (const value of values)
    if (kept.every((other) => Math.abs(at(other) - at(value)) >= gap)) kept.push(value);
  return kept;
}

interface StaircaseProps {
  steps: Step[];
  score: number;
  colour: string;
  sugeno: boolean;
  /** What the degrees are called. */
  axis: string;
}

/** The integral as an area: one slab for each step, as long as its degree and as thick as the μ that it gives up. */
export function Staircase({ steps, score, colour, sugeno, axis }: StaircaseProps) {
  const slabs = withNext(steps).filter(({ measure, next }) => measure > next);
  const degrees = slabs.map(({ degree }) => degree);
  const [low, high] = [Math.min(0, ...degrees), Math.max(1, ...steps.map(({ degree }) => degree))];
  const y = (measure: number) => HEIGHT - BOTTOM - measure * (HEIGHT - BOTTOM - TOP);
  const caption = sugeno
    ? `The score is the furthest that degree and μ go together under the stairs: ${formatStep(score)}.`
    : `The score is the shaded area: ${formatStep(score)}.`;

  return (
    <Chart name="staircase" caption={caption}>
      {(width) => {
        const x = (degree: number) => LEFT + ((degree - low) / (high - low)) * (width - LEFT - RIGHT);
        return (
          <svg
            class="chart staircase"
            width={width}
            height={HEIGHT}
            role="img"
            aria-label={`A staircase of μ against ${axis}. ${caption}`}
          >
            <rect class="frame" x={LEFT} y={TOP} width={x(high) - LEFT} height={y(0) - TOP} />
            {slabs.map(({ attribute, degree, measure, next, term }, at) => {
              const [start, end] = [x(Math.min(0, degree)), x(Math.max(0, degree))];
              const adds = sugeno ? "" : ` ${formatStep(term)}`;
              const inside = textWidth(attribute + adds) + 14 < end - start || end - start > width - end;
              const room = (inside ? end - start : width - end) - textWidth(adds) - 14;
              return (
                <g key={attribute}>
                  <title>{attribute + adds}</title>
                  <rect
                    class="slab"
                    x={start}
                    y={y(measure)}
                    width={end - start}
                    height={y(next) - y(measure)}
                    fill-opacity={at % 2 ? 0.42 : 0.28}
                    style={{ fill: colour }}
                  />
                  <path
                    d={`M${x(degree)} ${y(measure)}V${y(next)}H${x(slabs[at + 1]?.degree ?? degree)}`}
                    style={{ stroke: colour }}
                  />
                  {y(next) - y(measure) >= LINE && (
                    <text x={(inside ? start : end) + 7} y={(y(measure) + y(next)) / 2}>
                      {clip(attribute, room)}
                      <tspan class="strong">{adds}</tspan>
                    </text>
                  )}
                </g>
              );
            })}
            {sugeno && (
              <rect class="square" x={x(0)} y={y(score)} width={x(score) - x(0)} height={y(0) - y(score)} />
            )}
            {spaced([0, 1, ...slabs.map(({ measure }) => measure)], y, LINE).map((tick) => (
              <text key={tick} class="faint" x={LEFT - 6} y={y(tick)} text-anchor="end">
                {formatStep(tick)}
              </text>
            ))}
            {spaced([0, ...degrees, high], x, WORD).map((tick) => (
              <text key={tick} class="faint" x={x(tick)} y={y(0) + 12} text-anchor="middle">
                {formatStep(tick)}
              </text>
            ))}
            <text x={0} y={y(0.5)}>
              μ
            </text>
            <text x={(LEFT + x(high)) / 2} y={HEIGHT - 7} text-anchor="middle">
              {axis}
            </text>
          </svg>
        );
      }}
    </Chart>
  );
}
