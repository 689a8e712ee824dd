import { useMemo } from "preact/hooks";
import {
  type Approximation,
  type Block,
  type Blocks,
  formatCount,
  type Numbers,
  plural,
  type Study,
} from "roughcut";
import { Chart, pressable } from "../charts/Chart";
import { clip, textWidth } from "../charts/labels";
import { Decision } from "../results/Decision";
import { decisionOf, rowsInUse } from "../results/facts";
import { decisionColours } from "../ui";
import { blockText, sizeOf } from "./blocks";
import { intervalNames } from "./numbers";
import { INSET, layOut, regionsOf, TILE_HEIGHT, type Tile } from "./regions";

export interface RowChoice {
  key: string;
  title: string;
  rows: number[];
}

interface RoughSetProps {
  names: string[];
  numbers?: Numbers;
  blocks: Blocks;
  approximation: Approximation;
  study: Study;
  chosen?: string;
  onChoose: (choice: RowChoice | undefined) => void;
}

/** In a table this small, a tile names its rows. Otherwise it counts them. */
const FEW_ROWS = 30;
const MAX_ID_WIDTH = 64;
const DOT = 20;
const MAX_KEY_ENTRIES = 10;
const REGIONS = [
  { title: "Lower approximation", gloss: "surely", count: "lowerCount" },
  { title: "Boundary", gloss: "maybe", count: "boundaryCount" },
  { title: "Outside", gloss: "surely not", count: "outsideCount" },
] as const;

const idWidth = (study: Study, row: number) => DOT + Math.min(MAX_ID_WIDTH, textWidth(study.rowId(row)));

/** A concept as a rough set: the blocks surely in it, inside those that may be, inside the rest. */
export function RoughSet({ names, numbers, blocks, approximation, study, chosen, onChoose }: RoughSetProps) {
  const regions = useMemo(() => regionsOf(approximation, study.rowCount), [approximation]);
  const rows = useMemo(() => rowsInUse(study), [study]);
  const intervals = intervalNames(study, numbers);
  const few = rows.length <= FEW_ROWS;
  const largest = Math.max(...blocks.blocks.map(sizeOf));
  const press = (key: string, title: string, find: () => number[]) =>
    pressable(title, key === chosen, () =>
      onChoose(key === chosen ? undefined : { key, title, rows: find() }),
    );
  const valuesOf = ({ values }: Block) => blockText(names, values, intervals);

  return (
    <Chart
      name="approximations"
      caption={<Caption study={study} counted={!few} singletons={largest === 1} />}
    >
      {(width) => {
        const widthOf = (block: Block) =>
          few
            ? block.rows.reduce((sum, row) => sum + idWidth(study, row), INSET)
            : Math.max(
                textWidth(formatCount(sizeOf(block))) + 2 * INSET,
                (sizeOf(block) / study.concepts[0].count) * width,
              );
        const frames = layOut(blocks.blocks, regions, widthOf, width, few ? FEW_ROWS : 2);
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
          <svg
            class="chart rough-set"
            width={width}
            height={frames[2].bottom}
            role="group"
            aria-label={`Approximations of ${approximation.concept}`}
          >
            {frames.toReversed().map(({ region, inset, bottom }) => (
              <rect
                key={region}
                class={`region-${region}`}
                x={inset}
                y={inset}
                width={width - 2 * inset}
                height={bottom - inset}
                rx={14 - inset / 2}
              />
            ))}
            {frames.map(({ region, inset, top, tiles }) => {
              const { title, gloss, count } = REGIONS[region];
              const total = approximation[count];
              const hidden = total - tiles.reduce((sum, { block }) => sum + sizeOf(block), 0);
              const room = width - 2 * inset - 4 * INSET - textWidth(title);
              const [counted, cut] = [
                plural(total, "row"),
                hidden > 0 ? `; ${formatCount(hidden)} not drawn` : "",
              ];
              const notes = [`${counted}, ${gloss} “${approximation.concept}”${cut}`, `${counted}${cut}`];
              const note = notes.find((text) => textWidth(text) <= room) ?? counted;
              return (
                <g key={region}>
                  <g
                    {...press(`region ${region}`, `${title} of ${approximation.concept}`, () =>
                      rows.filter((row) => regions[row] === region),
                    )}
                  >
                    <rect
                      class="region-title"
                      x={inset + 4}
                      y={top + 3}
                      width={width - 2 * inset - 8}
                      height={24}
                      rx={6}
                    />
                    <text x={inset + INSET + 2} y={top + 15}>
                      <tspan class="strong">{title}</tspan>{" "}
                      <tspan class="faint" dx={4}>
                        {total === 0 ? "empty" : note}
                      </tspan>
                    </text>
                  </g>
                  {tiles.map((tile) => (
                    <g
                      key={tile.block.rows[0]}
                      transform={`translate(${tile.x} ${tile.y})`}
                      {...press(`block ${tile.block.rows[0]}`, valuesOf(tile.block), () => tile.block.rows)}
                    >
                      <title>{valuesOf(tile.block)}</title>
                      <rect class="tile" width={tile.width} height={TILE_HEIGHT} rx={6} />
                      {few && widthOf(tile.block) === tile.width ? (
                        <NamedRows tile={tile} study={study} />
                      ) : (
                        <CountedRows tile={tile} study={study} />
                      )}
                    </g>
                  ))}
                </g>
              );
            })}
          </svg>
        );
      }}
    </Chart>
  );
}

function Caption({ study, counted, singletons }: { study: Study; counted: boolean; singletons: boolean }) {
  const decisions = study.concepts.filter(({ labelsRows, count }) => labelsRows && count > 0);
  return (
    <>
      {decisions.length <= MAX_KEY_ENTRIES && (
        <span class="row rough-key">
          {decisions.map(({ name }) => (
            <Decision key={name} name={name} study={study} />
          ))}
        </span>
      )}
      The dashed frame is the upper approximation. Each tile is a block
      {counted && ", with its number of rows"}.{" "}
      <span data-no-export>
        Choose one, or a region, to see its rows.
        {singletons && " Pick fewer conditions to see blocks merge."}
      </span>
    </>
  );
}

function NamedRows({ tile: { block }, study }: { tile: Tile; study: Study }) {
  let end = 0;
  return (
    <>
      {block.rows.map((row) => {
        const start = end;
        end += idWidth(study, row);
        return (
          <g key={row} transform={`translate(${start} ${TILE_HEIGHT / 2})`}>
            <circle cx={12} r={4.5} style={{ fill: decisionColours(study)(decisionOf(study, row)) }} />
            <text x={DOT}>{clip(study.rowId(row), MAX_ID_WIDTH)}</text>
          </g>
        );
      })}
    </>
  );
}

function CountedRows({ tile: { block, width }, study }: { tile: Tile; study: Study }) {
  const size = sizeOf(block);
  let end = 4;
  return (
    <>
      <text x={width / 2} y={11} text-anchor="middle">
        {formatCount(size)}
      </text>
      {block.decisions.map(({ decision, count }) => {
        const start = end;
        end += ((width - 8) * count) / size;
        return (
          <rect
            key={decision}
            x={start}
            y={19}
            width={end - start}
            height={5}
            style={{ fill: decisionColours(study)(decision) }}
          />
        );
      })}
    </>
  );
}
