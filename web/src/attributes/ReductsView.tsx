import { useState } from "preact/hooks";
import {
  formatCount,
  formatList,
  formatPercent,
  plural,
  type Reduct,
  type Reducts,
  reductsReport,
} from "roughcut";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { useResult } from "../state";
import { Button, Result, Term, VirtualList } from "../ui";
import { useNumbers } from "./numbers";
import { Core, ReductLine } from "./ReductLine";
import { Uncut } from "./Uncut";

const FIRST_LIMIT = 1000;
const MAX_LIMIT = 100_000;
/** Fewer reducts than this are read at a glance, and need no chart. */
const MANY_REDUCTS = 5;
const MAX_BARS = 20;
/** Below this γ, a reduct speaks of too few rows to be advice. */
export const MIN_DEPENDENCY = 0.5;

interface ReductsViewProps {
  all: string[];
  onBlocks: (names: string[]) => void;
}

function headline({ attributes: { length } }: Reduct, total: number): string {
  if (length === 0) return "The conditions settle no more rows than none would.";
  if (length === total)
    return total === 1 ? "The one condition is needed." : `All ${total} conditions are needed.`;
  return `${length} of the ${total} conditions ${length === 1 ? "settles" : "settle"} as many rows as all of them.`;
}

/** The sets of conditions that lose nothing: one found quickly, a smallest one, and all of them. */
export function ReductsView({ all, onBlocks }: ReductsViewProps) {
  const [limit, setLimit] = useState(FIRST_LIMIT);
  const numbers = useNumbers();
  const greedy = useResult((study, call) => study.reduct({ method: "greedy", numbers, ...call }), [numbers]);
  const smallest = useResult(
    (study, call) => study.reduct({ method: "smallest", numbers, ...call }),
    [numbers],
  );
  const every = useResult((study, call) => study.reducts({ limit, numbers, ...call }), [limit, numbers]);
  const gamma = useResult((study, call) => study.dependency(all, { numbers, ...call }), [numbers]).value;
  const same = smallest.value?.exact && smallest.value.attributes.length === greedy.value?.attributes.length;
  const line = (names: string[]) => (
    <ReductLine names={names} core={every.value?.core ?? []} all={all} onBlocks={onBlocks} />
  );

  return (
    <Result of={greedy} label="Finding a reduct">
      {(quick) => (
        <>
          <div class="answer-head">
            <div>
              <h2>{headline(smallest.value ?? quick, all.length)}</h2>
              <p class="muted small">
                Such a set, with none to spare, is a <Term name="reduct">reduct</Term>.{" "}
                {every.value && <Core names={every.value.core} />}
              </p>
              {gamma !== undefined && gamma < MIN_DEPENDENCY && (
                <p class="muted small">
                  All the conditions together settle {gamma > 0 ? `only ${formatPercent(gamma)}` : "none"} of
                  the rows, so one that a reduct leaves out may still say much about the rest.
                </p>
              )}
              <Uncut names={all} />
            </div>
          </div>
          <section aria-label="Greedy reduct">
            <div class="section-head">
              <h3>The greedy reduct{same && ", which is also a smallest one"}</h3>
            </div>
            {line(quick.attributes)}
          </section>
          {!same && (
            <section aria-label="Smallest reduct">
              <div class="section-head">
                <h3>
                  {smallest.value?.exact === false
                    ? "The smallest found within the work limit"
                    : "A smallest reduct"}
                </h3>
              </div>
              <Result of={smallest} label="Searching">
                {({ attributes }) => line(attributes)}
              </Result>
            </section>
          )}
          {every.value && every.value.reducts.length >= MANY_REDUCTS && <Frequencies {...every.value} />}
          <Result of={every} label="Listing all reducts">
            {(found) => (
              <section aria-label="All reducts">
                <div class="section-head">
                  <h3>
                    {found.complete
                      ? `All reducts: ${formatCount(found.reducts.length)}`
                      : `${plural(found.reducts.length, "reduct")}, and there may be more`}
                  </h3>
                  {!found.complete && found.reducts.length === limit && limit < MAX_LIMIT && (
                    <Button kind="link" onClick={() => setLimit(limit * 10)}>
                      List more
                    </Button>
                  )}
                  <ExportMenu
                    name="reducts"
                    disabled={!every.value}
                    report={async (study, call) =>
                      reductsReport(
                        found.complete ? found : await study.reducts({ limit: MAX_LIMIT, numbers, ...call }),
                      )
                    }
                  />
                </div>
                <VirtualList items={found.reducts} label="Reducts" itemHeight={44}>
                  {line}
                </VirtualList>
              </section>
            )}
          </Result>
        </>
      )}
    </Result>
  );
}

function Frequencies({ core, frequency, sampled, reducts }: Reducts) {
  const ranked = Object.entries(frequency)
    .filter(([name]) => !core.includes(name))
    .sort((a, b) => b[1] - a[1]);
  const bars = ranked
    .filter(([, share]) => share > 0)
    .slice(0, MAX_BARS)
    .map(([label, value]) => ({ label, value, text: formatPercent(value), colour: "var(--accent)" }));
  const rest = ranked.slice(bars.length);
  const others = formatList(rest.map(([name]) => name));
  const caption =
    (sampled
      ? `Estimated from a sample of ${plural(sampled, "reduct")}, as there are too many to list.`
      : `Of all ${plural(reducts.length, "reduct")}.`) +
    (rest.length === 0
      ? ""
      : rest[0][1] === 0
        ? ` In none of them: ${others}.`
        : ` The top ${bars.length} are drawn.`);
  return (
    <section aria-label="How often each condition is in a reduct">
      <div class="section-head">
        <h3>How often each condition {core.length > 0 && "outside the core "}is in a reduct</h3>
      </div>
      <BarChart
        name="conditions in reducts"
        axis="Share of the reducts that hold it"
        bars={bars}
        caption={caption}
      />
    </section>
  );
}
