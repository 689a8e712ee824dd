import { formatCount, type UnionSizes, unionText } from "roughcut";
import { Scroller } from "../../results/ReportTable";

export type Region = "lower" | "boundary";

interface UnionBarsProps {
  unions: UnionSizes[];
  total: number;
  openRegion: (union: UnionSizes) => Region | undefined;
  onOpen: (union: UnionSizes, region?: Region) => void;
}

/** Each union's lower approximation and boundary, as shares of the table. Their sizes open their rows. */
export function UnionBars({ unions, total, openRegion, onOpen }: UnionBarsProps) {
  const width = (count: number) => ({ width: `${(100 * count) / total}%` });

  function size(union: UnionSizes, region: Region, count: number) {
    const open = openRegion(union) === region;
    return (
      <td class="num">
        <button
          type="button"
          class="union-size"
          disabled={count === 0}
          aria-pressed={open}
          aria-label={`${formatCount(count)} ${region === "lower" ? "surely" : "possibly"} ${unionText(union)}`}
          onClick={() => onOpen(union, open ? undefined : region)}
        >
          {formatCount(count)}
        </button>
      </td>
    );
  }
  return (
    <Scroller label="Approximations of the unions">
      <table class="data unions">
        <thead>
          <tr>
            <th>Union</th>
            <th class="num">Rows</th>
            <th class="num">
              <span class="swatch union-lower" />
              Lower
            </th>
            <th class="num">
              <span class="swatch union-boundary" />
              Boundary
            </th>
            <th class="num">Upper</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {unions.map((union) => (
            <tr key={unionText(union)}>
              <th scope="row">{unionText(union)}</th>
              <td class="num">{formatCount(union.size)}</td>
              {size(union, "lower", union.lower)}
              {size(union, "boundary", union.upper - union.lower)}
              <td class="num">{formatCount(union.upper)}</td>
              <td>
                <div class="union-bar" data-op={union.op}>
                  <span class="union-lower" style={width(union.lower)} />
                  <span class="union-boundary" style={width(union.upper - union.lower)} />
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
