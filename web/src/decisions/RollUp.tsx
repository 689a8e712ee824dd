import { formatCount, formatPercent, rollUpReport, type Study, type Tally } from "roughcut";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { decisionColours } from "../ui";
import { ASK } from "./Verdict";

interface RollUpProps {
  tallies: Tally[];
  study: Study;
  chosen?: string;
  onChoose: (concept: string | undefined) => void;
}

const INDENT = 14;

/** The concepts with answers, and last the cases that go to a person, whose depth is 0. */
function linesOf(tallies: Tally[]): Tally[] {
  const unsure = tallies
    .filter(({ depth, own }) => depth === 0 && own > 0)
    .map((root) => ({ ...root, count: root.own, share: root.own / root.count }));
  return [...tallies.filter(({ depth, count }) => depth > 0 && count > 0), ...unsure];
}

/** Why the lines below a concept do not add up to it. */
function remarkOn({ count, own, elsewhere }: Tally): string {
  const remarks = [
    own > 0 && own < count && `${formatCount(own)} no more specific`,
    elsewhere > 0 && `${formatCount(elsewhere)} listed under another concept`,
  ].filter(Boolean);
  return remarks.length > 0 ? ` (${remarks.join(", ")})` : "";
}

/** How many of the answers lie under each concept. Choosing one lists only those. */
export function RollUp({ tallies, study, chosen, onChoose }: RollUpProps) {
  const colourOf = decisionColours(study);
  const labels = new Map(study.concepts.map(({ name, label }) => [name, label]));
  const shown = linesOf(tallies);
  const bars = shown.map(({ concept, depth, count, share }) => ({
    label: depth > 0 ? concept : ASK,
    value: share,
    text: `${formatCount(count)} · ${formatPercent(share)}`,
    colour: colourOf(concept),
  }));

  return (
    <section aria-label="Roll-up">
      <div class="section-head">
        <h3>How many of each</h3>
        <ExportMenu
          name="roll-up"
          report={() => rollUpReport(tallies)}
          chart={<BarChart name="roll-up" axis="Cases, and their share" bars={bars} />}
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
              style={{ paddingLeft: `${Math.max(depth - 1, 0) * INDENT}px` }}
            >
              {depth > 0 ? labels.get(concept) : ASK}
              <small class="sure">{remarkOn(shown[at])}</small>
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
