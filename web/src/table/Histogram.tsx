import { type CutsPreview, formatList, plural, type Study } from "roughcut";
import { decisionColours, Figure, Swatch } from "../ui";

const [WIDTH, BARS_HEIGHT, AXIS_HEIGHT] = [296, 84, 18];
const MAX_NAMED = 8;
/** More cuts than this are ticks on the axis, as lines would hide the bars. */
const MAX_LINES = 8;

const short = (number: number) => String(Number(number.toPrecision(6)));

/** A column's rows by value, stacked by decision, with its cuts across them. */
export function Histogram({ name, preview, study }: { name: string; preview: CutsPreview; study: Study }) {
  const { cuts, edges, classes } = preview;
  const [least, greatest] = [edges[0], edges[edges.length - 1]];
  const colourOf = decisionColours(study);
  const totals = edges.slice(1).map((_, bar) => classes.reduce((sum, { counts }) => sum + counts[bar], 0));
  const unit = BARS_HEIGHT / Math.max(1, ...totals);
  const barWidth = WIDTH / totals.length;
  const tops = totals.map(() => BARS_HEIGHT);
  const inside = cuts.filter((cut) => cut >= least && cut < greatest);
  const pixels = new Set(inside.map((cut) => Math.round((WIDTH * (cut - least)) / (greatest - least))));
  const line = cuts.length > MAX_LINES ? `${BARS_HEIGHT}v5` : `0V${BARS_HEIGHT + 5}`;
  const listed = cuts.length > MAX_LINES ? "" : ` at ${formatList(cuts.map(short), "and", MAX_LINES)}`;
  const summary =
    cuts.length === 0 ? "No cuts, so no rule uses this column" : `${plural(cuts.length, "cut")}${listed}`;

  return (
    <Figure
      name={`histogram of ${name}`}
      axes={{ across: name, down: "Rows" }}
      class="histogram"
      caption={
        <>
          <p>{summary}.</p>
          {classes.slice(0, MAX_NAMED).map(({ decision }) => (
            <span key={decision}>
              <Swatch colour={colourOf(decision)} />
              {decision}
            </span>
          ))}
        </>
      }
    >
      <svg
        viewBox={`0 0 ${WIDTH} ${BARS_HEIGHT + AXIS_HEIGHT}`}
        role="img"
        aria-label={`${name} by decision`}
      >
        {classes.map(({ decision, counts }) => {
          const bars = counts.map((count, bar) => {
            tops[bar] -= count * unit;
            return count > 0
              ? `M${bar * barWidth} ${tops[bar]}h${barWidth - 1}v${count * unit}h${1 - barWidth}z`
              : "";
          });
          return <path key={decision} d={bars.join("")} style={{ fill: colourOf(decision) }} />;
        })}
        <path class="histogram-cuts" d={[...pixels].map((x) => `M${x} ${line}`).join("")} />
        <text y={BARS_HEIGHT + AXIS_HEIGHT - 1}>{short(least)}</text>
        <text y={BARS_HEIGHT + AXIS_HEIGHT - 1} x={WIDTH} text-anchor="end">
          {short(greatest)}
        </text>
      </svg>
    </Figure>
  );
}
