import { useMemo, useState } from "preact/hooks";
import {
  agree,
  contradictionsReport,
  type Contradictions as Found,
  formatCount,
  formatPercent,
  plural,
  rowName,
  type Study,
} from "roughcut";
import { ExportMenu } from "../../export/ExportMenu";
import { Decision } from "../../results/Decision";
import { decisionOf } from "../../results/facts";
import { ReportTable } from "../../results/ReportTable";
import { RowTable } from "../../results/RowTable";
import { useResult } from "../../state";
import { Button, Disclosure, Icon, Result } from "../../ui";
import { contradicting } from "./cones";

const FIRST_SHOWN = 5;
const EXPORTED = 10_000;

/** The fewest of the listed removals that clear more than half of the pairs, or else all of them. */
function advice({ removals, pairCount }: Found): string {
  let [rows, pairs] = [0, 0];
  for (const removal of removals) {
    if (2 * pairs > pairCount) break;
    rows += removal.rows.length;
    pairs += removal.pairs;
  }
  const share =
    pairs === pairCount ? agree(pairCount, "it", "them all") : `${formatPercent(pairs / pairCount)} of them`;
  return `Removing ${plural(rows, "row")} would clear ${share}.`;
}

/** The pairs in which a better row has the lower grade, and the rows to look at first. */
export function Contradictions({ onCones }: { onCones: (row: number) => void }) {
  const found = useResult((study, call) => study.contradictions(call), [], {
    keep: "attributes.contradictions",
  });
  const [all, setAll] = useState(false);
  const [open, setOpen] = useState<number>();
  return (
    <Result of={found} label="Finding contradictions">
      {(value, study) =>
        value.pairCount === 0 ? (
          <p class="muted small">No two rows contradict each other.</p>
        ) : (
          <section aria-label="Contradictions">
            <div class="section-head">
              <h3>{plural(value.pairCount, "contradicting pair")}</h3>
              <ExportMenu
                name="contradictions"
                report={async (now, call) =>
                  contradictionsReport(await now.contradictions({ limit: EXPORTED, ...call }), now)
                }
              />
            </div>
            <p class="muted small removals-lead">
              One row is at least as good on everything, yet graded lower. {advice(value)}
            </p>
            {value.removals
              .slice(0, all ? undefined : FIRST_SHOWN)
              .map(({ rows: [row, ...equal], pairs }) => (
                <div class="fold" key={row}>
                  <button
                    type="button"
                    class="conflict"
                    aria-expanded={row === open}
                    onClick={() => setOpen(row === open ? undefined : row)}
                  >
                    <span>
                      {rowName(study.rowId(row))}
                      {equal.length > 0 && ` and ${formatCount(equal.length)} like it`}
                    </span>
                    <Decision name={decisionOf(study, row)} study={study} />
                    <span class="row muted">clears {plural(pairs, "pair")}</span>
                    <Icon name="down" />
                  </button>
                  {row === open && <Opponents row={row} onCones={onCones} />}
                </div>
              ))}
            {!all && value.removals.length > FIRST_SHOWN && (
              <Button kind="link" onClick={() => setAll(true)}>
                Show {formatCount(value.removals.length - FIRST_SHOWN)} more
              </Button>
            )}
            <Disclosure summary="The pairs, those of the first rows first">
              <ReportTable report={contradictionsReport(value, study)} />
            </Disclosure>
          </section>
        )
      }
    </Result>
  );
}

function Opponents({ row, onCones }: { row: number; onCones: (row: number) => void }) {
  const found = useResult((study, call) => study.cones(row, call), [row]);
  return (
    <div class="fold-body">
      <Result of={found} label="Finding the rows">
        {(cones, study) => <OpponentRows row={row} study={study} {...contradicting(study, row, cones)} />}
      </Result>
      <div>
        <Button kind="link" onClick={() => onCones(row)}>
          See its cones
        </Button>
      </div>
    </div>
  );
}

function OpponentRows(props: { row: number; study: Study; better: number[]; worse: number[] }) {
  const { row, study, better, worse } = props;
  const rows = useMemo(() => [row, ...new Set([...better, ...worse])], [row, study]);
  return <RowTable title="It, then those that contradict it" rows={rows} study={study} />;
}
