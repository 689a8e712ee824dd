import { rollUpReport, type Study, type Tally } from "roughcut";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { decisionColours, formatCount, formatPercent } from "../ui";

interface RollUpProps {
  tallies: Tally[];
  study: Study;
  chosen?: string;
  onChoose: (concept: string | undefined) => void;
}

const INDENT = 14;

/** How many of the answers lie under each concept. Choosing one lists only those. */
export function RollUp({ tallies, study, chosen, onChoose }: RollUpProps) {
  const colourOf = decisionColours(study);
  const labels = new Map(study.concepts.map(({ name, label }) => [name, label]));
  const shown = tallies.filter(({ depth, count }) => depth > 0 && count > 0);
  const bars = shown.map(({ concept, count, share }) => ({
    label: concept,
    value: share,
    text: `${formatCount(count)} · ${formatPercent(share)}`,
    colour: colourOf(concept),
  }));

  return (
    <section aria-label="Roll-up">
      <div class="section-head">
        <h3>Count and share of each concept</h3>
        <ExportMenu
          name="roll-up"
          report={() => rollUpReport(tallies)}
          chart={<BarChart name="roll-up" bars={bars} />}
        />
      </div>
      <div class="roll-up scrolls">
        {shown.map(({ concept, depth, count, share }, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={concept === chosen}
            onClick={() => onChoose(concept === chosen ? undefined : concept)}
          >
            <span
              class="bar-decision"
              data-group={shown[at + 1]?.depth > depth || undefined}
              style={{ paddingLeft: `${(depth - 1) * INDENT}px` }}
            >
              {labels.get(concept)}
            </span>{" "}
            <span class="bar-track">
              <span style={{ width: `${100 * share}%`, background: colourOf(concept) }} />
            </span>
            <b class="num">{formatCount(count)}</b> <span class="num muted">{formatPercent(share)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
