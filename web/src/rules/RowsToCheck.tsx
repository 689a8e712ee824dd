import { useMemo, useState } from "preact/hooks";
import {
  type RowsToCheck as Checked,
  formatCount,
  formatPercent,
  type RowToCheck,
  rowName,
  rowsToCheckReport,
  type Study,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { settingsFor } from "../methods";
import { Decision } from "../results/Decision";
import { RowTable } from "../results/RowTable";
import { useLitRows, useResult, useWorkbench } from "../state";
import { Button, Icon, Result } from "../ui";

/** About how many rows are checked until the user asks for all. */
const SAMPLE = 5000;
const FIRST_ROWS = 10;
const MAX_ROWS = 200;

/** The past rows whose decision the other rows contradict. The ranking judges them, as it tells row from row. */
export function RowsToCheck() {
  const [sample, setSample] = useState(SAMPLE);
  const settings = { ...settingsFor(useWorkbench().inForce.value, "choquet"), sample, limit: MAX_ROWS };
  const found = useResult(
    (study, call) => study.rowsToCheck({ ...settings, ...call }),
    [JSON.stringify(settings)],
    {
      keep: "rules.check",
    },
  );
  return (
    <Result of={found} label="Checking the rows">
      {(value, study) => (
        <Suspects
          found={value}
          study={study}
          current={!!found.value}
          onAll={value.total > sample ? () => setSample(value.total) : undefined}
        />
      )}
    </Result>
  );
}

function Suspects(props: { found: Checked; study: Study; current: boolean; onAll?: () => void }) {
  const { found, study, current } = props;
  const [most, setMost] = useState(FIRST_ROWS);
  const [open, setOpen] = useState<RowToCheck>();
  const shown = found.rows.slice(0, most);
  const lit = useMemo(() => shown.flatMap(({ rows }) => rows), [found, most]);
  const behind = useMemo(
    () => open && [open.row, ...[...open.answer.for, ...open.answer.against].flatMap(({ row }) => row ?? [])],
    [open],
  );
  useLitRows(current && !shown.some((each) => each === open) ? lit : undefined);
  return (
    <section class="rows-to-check" aria-label="Rows to check">
      <div class="answer-head">
        <p class="muted small">
          {shown.length === 0
            ? "Ranked against the other rows, each row that was checked gets its own decision."
            : "Ranked against the other rows, these get another decision. Each may be a slip, or a true exception."}{" "}
          {found.checked < found.total && (
            <>
              {formatCount(found.checked)} of {formatCount(found.total)} rows were checked.{" "}
              {props.onAll && (
                <Button kind="link" onClick={props.onAll}>
                  Check them all
                </Button>
              )}
            </>
          )}
        </p>
        <ExportMenu
          name="rows to check"
          report={() => rowsToCheckReport(found, study.rowId)}
          disabled={!current}
        />
      </div>
      {shown.map((each) => (
        <div class="fold" key={each.row}>
          <button
            type="button"
            class="answer"
            aria-expanded={each === open}
            onClick={() => setOpen(each === open ? undefined : each)}
          >
            <span>
              {rowName(study.rowId(each.row))}
              {each.rows.length > 1 && <span class="sure"> × {each.rows.length}</span>}
            </span>{" "}
            <span>
              is <Decision name={each.actual} study={study} />, but the others say{" "}
              <Decision name={each.answer.decision} study={study} />{" "}
              <span class="sure">{formatPercent(each.answer.confidence)} sure</span>
            </span>{" "}
            <Icon name="down" />
          </button>
          {each === open && behind && (
            <div class="fold-body">
              <p>{each.answer.reason}</p>
              <RowTable title="This row, and the closest on each side" rows={behind} study={study} />
            </div>
          )}
        </div>
      ))}
      {shown.length < found.rows.length && (
        <Button kind="link" onClick={() => setMost(most * 5)}>
          Show more
        </Button>
      )}
    </section>
  );
}
