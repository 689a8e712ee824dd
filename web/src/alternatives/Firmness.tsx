import { useState } from "preact/hooks";
import {
  type Acceptability,
  acceptabilityReport,
  formatCount,
  formatPercent,
  rowName,
  type Scored,
} from "roughcut";
import { HeatMap } from "../charts/HeatMap";
import { ExportMenu } from "../export/ExportMenu";
import { Term } from "../ui";

const MAX_ROWS = 12;
const MAX_PLACES = 8;

interface FirmnessProps {
  acceptability: Acceptability;
  scored: Scored;
}

/** How often each of the best rows takes each place. */
export function Firmness({ acceptability, scored }: FirmnessProps) {
  const [chosen, setChosen] = useState<string>();
  const rows = scored.alternatives.slice(0, MAX_ROWS);
  const places = acceptability.alternatives[0].shares.slice(0, MAX_PLACES).map((_, at) => String(at + 1));
  const cells = rows.flatMap(({ row, id }, at) => {
    const shares = acceptability.alternatives.find((other) => other.row === row)?.shares ?? [];
    return shares.slice(0, MAX_PLACES).flatMap((share, column) => {
      const text = formatPercent(share);
      const label = `${rowName(id)} takes place ${column + 1} in ${text} of them.`;
      return share > 0 ? [{ row: at, column, heat: share, text, label }] : [];
    });
  });
  const cell = cells.find(({ label }) => label === chosen);
  return (
    <>
      <div class="section-head">
        <p class="spacer small">
          How often each row takes each place, under {formatCount(acceptability.samples)} ways to weigh the
          criteria: 2-additive <Term name="capacity">capacities</Term>, drawn evenly from those that fit.
        </p>
        <ExportMenu name="shares of places" report={() => acceptabilityReport(acceptability)} />
      </div>
      <HeatMap
        name="places"
        axes={{ across: "Place", down: "Alternative" }}
        rows={rows.map(({ id }) => rowName(id))}
        columns={places}
        cells={cells}
        chosen={cell}
        onChoose={(next) => setChosen(next?.label)}
        caption={
          <>
            The darker, the more often.{" "}
            <span data-no-export>
              {cell?.label ?? "Each preference that you add leaves fewer capacities."}
            </span>
          </>
        }
      />
    </>
  );
}
