import type { ComponentChildren } from "preact";
import type { Axes } from "../ui/picture-labels";
import { Chart, pressable } from "./Chart";
import { clip, widest } from "./labels";

export interface HeatCell {
  row: number;
  column: number;
  /** From -1 to 1. The sign picks the colour. */
  heat: number;
  text: string;
  /** The cell as a sentence. */
  label: string;
}

interface HeatMapProps<T> {
  name: string;
  axes: Axes;
  rows: string[];
  columns: string[];
  cells: T[];
  chosen?: T;
  onChoose: (cell: T | undefined) => void;
  caption: ComponentChildren;
}

const MAX_LABEL = 130;
const CELL = 84;
/** Room for the save button. */
const CORNER = 32;
/** The cells' type shrinks to this share of its size. If that is not enough, the map grows and scrolls. */
const MIN_TYPE = 0.8;

/** A grid of tinted cells, each of which can be chosen. Cells that are not given stay blank. */
export function HeatMap<T extends HeatCell>({
  name,
  axes,
  rows,
  columns,
  cells,
  chosen,
  onChoose,
  caption,
}: HeatMapProps<T>) {
  return (
    <Chart name={name} axes={axes} caption={caption}>
      {(width) => {
        const left = widest(rows, Math.min(MAX_LABEL, width * 0.3)) + 8;
        const longest = widest(columns, MAX_LABEL);
        const roomFor = (margin: number) =>
          Math.min(Math.max(CELL, longest), (width - left - margin) / columns.length);
        const slanted = longest > roomFor(CORNER);
        const margin = slanted ? Math.max(CORNER, longest * 0.5) : CORNER;
        const figures =
          widest(
            cells.map(({ text }) => text),
            Infinity,
          ) + 6;
        const across = Math.max(roomFor(margin), figures * MIN_TYPE);
        const down = Math.max(14, Math.min(34, across));
        const top = slanted ? longest * 0.82 + 12 : 22;
        return (
          <div class="scrolls">
            {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
            <svg
              class="chart heat-map"
              width={Math.floor(left + columns.length * across + margin)}
              height={top + rows.length * down + 2}
              role="group"
              aria-label={name}
            >
              {rows.map((label, row) => (
                <text key={label} x={left - 8} y={top + (row + 0.5) * down} text-anchor="end">
                  {clip(label, left - 8)}
                </text>
              ))}
              {columns.map((label, column) => (
                <text
                  key={label}
                  text-anchor={slanted ? "start" : "middle"}
                  transform={`translate(${left + (column + 0.5) * across} ${slanted ? top - 8 : 10}) rotate(${slanted ? -55 : 0})`}
                >
                  {clip(label, longest)}
                </text>
              ))}
              <rect
                class="ground"
                x={left}
                y={top}
                width={columns.length * across}
                height={rows.length * down}
                rx={4}
              />
              {cells.map((cell) => (
                <g
                  key={`${cell.row} ${cell.column}`}
                  transform={`translate(${left + cell.column * across} ${top + cell.row * down})`}
                  {...pressable(cell.label, cell === chosen, () =>
                    onChoose(cell === chosen ? undefined : cell),
                  )}
                >
                  <title>{cell.label}</title>
                  <rect
                    class={cell.heat < 0 ? "cold" : "hot"}
                    x={1}
                    y={1}
                    width={across - 2}
                    height={down - 2}
                    rx={3}
                    fill-opacity={cell.heat === 0 ? 0 : 0.1 + 0.45 * Math.abs(cell.heat)}
                  />

                  <text
                    x={across / 2}
                    y={down / 2}
                    text-anchor="middle"
                    font-size={`${Math.min(1, across / figures)}em`}
                  >
                    {cell.text}
                  </text>
                </g>
              ))}
            </svg>
          </div>
        );
      }}
    </Chart>
  );
}
