import { useState } from "preact/hooks";
import { formatSet, type MeasureName, type RankSettings } from "roughcut";
import * as v from "valibot";
import { Chart, pressable } from "../charts/Chart";
import { clip } from "../charts/labels";
import { Chips } from "../results/Chips";
import { marksOf, sameSet, subsetsOf, without } from "../results/sets";
import { useChoice, useResult } from "../state";
import { Button, formatNumber, formatPercent, Result } from "../ui";

/** Four conditions make a row of six sets, which is as many as a phone can show. */
const MOST_NAMES = 4;
const LEVEL = 58;
const MOST_PITCH = 96;
const NODE_HEIGHT = 34;
const KEY_LINE = 16;

interface LatticeProps {
  all: string[];
  /** The same, the most important first. */
  ranked: string[];
  options: RankSettings;
  measure: MeasureName;
  onBlocks: (names: string[]) => void;
}

interface Node {
  set: string[];
  measure: number;
}

/** μ of every set of a few conditions, each set above its parts. */
export function Lattice({ all, ranked, options, measure, onBlocks }: LatticeProps) {
  const picked = useChoice("attributes.lattice.columns", v.array(v.string()), ranked.slice(0, MOST_NAMES));
  const [chosen, setChosen] = useState<string[]>();
  const names = all.filter((name) => picked.value.includes(name)).slice(0, MOST_NAMES);
  const found = useResult(
    async (study, { signal }) => {
      const nodes: Node[] = [];
      for (const set of subsetsOf(names))
        nodes.push({ set, measure: await study.measure(set, { ...options, signal }) });
      return nodes;
    },
    [JSON.stringify([names, options])],
  );
  const node = found.value?.find(({ set }) => chosen && sameSet(set, chosen));

  return (
    <>
      {all.length > MOST_NAMES && (
        <Chips
          label={`Up to ${MOST_NAMES} conditions to draw`}
          options={all}
          chosen={names}
          most={MOST_NAMES}
          onChange={(next) => (picked.value = next)}
        />
      )}
      <Result of={found} label="Measuring the sets">
        {(nodes) => (
          <Diagram
            nodes={nodes}
            chosen={node}
            onChoose={(next) => setChosen(next === node ? undefined : next.set)}
          />
        )}
      </Result>
      {node && (
        <p class="small">
          μ({formatSet(node.set)}) = {formatNumber(node.measure, 4)}
          {measure === "dependency" &&
            `: without ${node.set.length === 1 ? "it" : "them"}, ${formatPercent(node.measure)} of the settled rows are lost`}
          .{" "}
          <Button kind="link" onClick={() => onBlocks(without(all, node.set))}>
            See the blocks of the rest
          </Button>
        </p>
      )}
    </>
  );
}

function Diagram({
  nodes,
  chosen,
  onChoose,
}: {
  nodes: Node[];
  chosen?: Node;
  onChoose: (node: Node) => void;
}) {
  const names = nodes[nodes.length - 1].set;
  const { markOf, key } = marksOf(names);
  const bottom = names.length * LEVEL + NODE_HEIGHT + 2;
  // The key stands beside the empty set, which is alone on the lowest line.
  const keyTop = bottom - NODE_HEIGHT + KEY_LINE / 2;

  return (
    <Chart name="lattice of μ">
      {(width) => {
        const placed = nodes.map((node) => {
          const level = nodes.filter(({ set }) => set.length === node.set.length);
          const pitch = Math.min(MOST_PITCH, width / level.length);
          const x = width / 2 + (level.indexOf(node) - (level.length - 1) / 2) * pitch;
          return {
            node,
            x,
            y: (names.length - node.set.length) * LEVEL + NODE_HEIGHT / 2 + 1,
            half: Math.min(36, pitch / 2 - 3),
          };
        });
        const edges = placed.flatMap((low) =>
          placed
            .filter(
              ({ node: { set } }) =>
                set.length === low.node.set.length + 1 && without(low.node.set, set).length === 0,
            )
            .map((high) => ({ low, high })),
        );
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
          <svg
            class="chart lattice"
            width={width}
            height={Math.max(bottom, keyTop + key.length * KEY_LINE)}
            role="group"
            aria-label="Lattice of μ"
          >
            {edges.map(({ low, high }) => (
              <path
                key={`${low.x} ${low.y} ${high.x}`}
                class={low.node === chosen || high.node === chosen ? "near" : undefined}
                d={`M${low.x} ${low.y - NODE_HEIGHT / 2}L${high.x} ${high.y + NODE_HEIGHT / 2}`}
              />
            ))}
            {placed.map(({ node, x, y, half }) => {
              const label = `μ of ${formatSet(node.set)} is ${formatNumber(node.measure, 4)}`;
              const box = { x: -half, y: -NODE_HEIGHT / 2, width: 2 * half, height: NODE_HEIGHT, rx: 7 };
              return (
                <g
                  key={label}
                  transform={`translate(${x} ${y})`}
                  {...pressable(label, node === chosen, () => onChoose(node))}
                >
                  <title>{label}</title>
                  <rect class="tile" {...box} />
                  <rect class="worth" {...box} fill-opacity={0.4 * node.measure} />
                  <text class="set" y={-7}>
                    {node.set.map(markOf).join(" ") || "∅"}
                  </text>
                  <text class="set strong" y={8}>
                    {formatNumber(node.measure)}
                  </text>
                </g>
              );
            })}
            {key.map((line, at) => (
              <text key={line} class="faint" y={keyTop + at * KEY_LINE}>
                {clip(line, width / 2 - 44)}
              </text>
            ))}
          </svg>
        );
      }}
    </Chart>
  );
}
