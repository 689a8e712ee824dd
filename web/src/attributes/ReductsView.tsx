import { useState } from "preact/hooks";
import { type Reduct, reductsReport } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { without } from "../results/sets";
import { useResult, useWorkbench } from "../state";
import { Button, formatCount, formatList, plural, Result, Term, VirtualList } from "../ui";

const FIRST_LIMIT = 1000;
const MOST_LIMIT = 100_000;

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
  const greedy = useResult((study, call) => study.reduct({ method: "greedy", ...call }), []);
  const smallest = useResult((study, call) => study.reduct({ method: "smallest", ...call }), []);
  const every = useResult((study, call) => study.reducts({ limit, ...call }), [limit]);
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
          <Result of={every} label="Listing all reducts">
            {(found) => (
              <section aria-label="All reducts">
                <div class="section-head">
                  <h3>
                    {found.complete
                      ? `All reducts: ${formatCount(found.reducts.length)}`
                      : `${plural(found.reducts.length, "reduct")}, and there may be more`}
                  </h3>
                  {!found.complete && found.reducts.length === limit && limit < MOST_LIMIT && (
                    <Button kind="link" onClick={() => setLimit(limit * 10)}>
                      List more
                    </Button>
                  )}
                  <ExportMenu
                    name="reducts"
                    disabled={!every.value}
                    report={async (study, call) =>
                      reductsReport(
                        found.complete ? found : await study.reducts({ limit: MOST_LIMIT, ...call }),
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

function Core({ names }: { names: string[] }) {
  return (
    <>
      The <Term name="core">core</Term> is{" "}
      {names.length > 0 ? <b>{formatList(names, "and", names.length)}</b> : "empty"}.
    </>
  );
}

function ReductLine({ names, core, all, onBlocks }: ReductsViewProps & { names: string[]; core: string[] }) {
  const { editable, editColumns, say, undo } = useWorkbench();
  const spare = without(all, names);

  function keep() {
    editColumns(Object.fromEntries(spare.map((name) => [name, { role: "ignore" }])));
    say(`Now ignoring ${formatList(spare)}.`, { action: { label: "Undo", run: undo } });
  }
  return (
    <div class="reduct">
      <span class="reduct-names">
        {names.length === 0 && "∅"}
        {names.map((name) => (
          <span key={name} data-core={core.includes(name) || undefined}>
            {name}{" "}
          </span>
        ))}
      </span>
      <Button kind="link" onClick={() => onBlocks(names)}>
        Blocks
      </Button>
      {editable.value.table && spare.length > 0 && names.length > 0 && (
        <Button kind="link" onClick={keep}>
          Keep only these
        </Button>
      )}
    </div>
  );
}
