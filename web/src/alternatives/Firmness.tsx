import { useState } from "preact/hooks";
import { type Acceptability, acceptabilityReport, formatCount, formatPercent } from "roughcut";
import { HeatMap } from "../charts/HeatMap";
import { ExportMenu } from "../export/ExportMenu";
import { rowName } from "../results/facts";
import { Term } from "../ui";
import type { Scored } from "./scoring";

const MAX_ROWS = 12;
const MAX_PLACES = 8;

interface FirmnessProps {
  acceptability: Acceptability;
  scored: Scored;
}

const fitting = ({ learned }: Scored) =>
  learned?.met.length
    ? "the ways to weigh the criteria that fit your preferences"
    : "all the ways to weigh the criteria";

/** How often the leader wins, and who wins most often if that is another. */
export function firmnessText({ acceptability: { alternatives }, scored }: FirmnessProps): string {
  const leader = scored.alternatives[0];
  const wins = alternatives.find(({ row }) => row === leader.row)?.shares[0] ?? 0;
  const rival = alternatives.find(({ row, shares }) => row !== leader.row && shares[0] > 0);
  const others = rival ? `, and ${rowName(rival.id)} in ${formatPercent(rival.shares[0])}` : "";
  return `${rowName(leader.id)} comes first in ${formatPercent(wins)} of ${fitting(scored)}${others}.`;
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
          How often each row takes each place, under {formatCount(acceptability.samples)} 2-additive{" "}
          <Term name="capacity">capacities</Term> drawn evenly from those that fit.
        </p>
        <ExportMenu name="shares of places" report={() => acceptabilityReport(acceptability)} />
      </div>
      <HeatMap
        name="places"
        rows={rows.map(({ id }) => rowName(id))}
        columns={places}
        cells={cells}
        chosen={cell}
        onChoose={(next) => setChosen(next?.label)}
        caption={cell?.label ?? "Each preference that you add leaves fewer capacities."}
      />
    </>
  );
}
