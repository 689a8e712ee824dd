import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type CallOptions,
  formatNumber,
  formatPercent,
  formatSet,
  type MeasureName,
  type RankSettings,
  type Study,
  subsetsOf,
} from "roughcut";
import * as v from "valibot";
import { Chart, pressable } from "../charts/Chart";
import { clip } from "../charts/labels";
import { Chips } from "../results/Chips";
import { marksOf, sameSet, without } from "../results/sets";
import { useChoice, useResult } from "../state";
import { Button, Result } from "../ui";
import { useNumbers } from "./numbers";

/** Four conditions make a row of six sets, which is as many as a phone can show. */
const MAX_NAMES = 4;
const LINE_PITCH = 58;
const MAX_NODE_PITCH = 96;
const NODE_HEIGHT = 34;
const KEY_LINE = 16;

interface Node {
  set: string[];
  value: number;
}

interface ViewProps {
  all: string[];
  onBlocks: (names: string[]) => void;
}

/** μ, the ranking's measure. `ranked` has the conditions with the most important first. */
export function MeasureLattice({
  all,
  ranked,
  options,
  measure,
  onBlocks,
}: ViewProps & { ranked: string[]; options: RankSettings; measure: MeasureName }) {
  return (
    <Lattice
      symbol="μ"
      choice="attributes.lattice.columns"
      all={all}
      preferred={ranked}
      settings={options}
      compute={(study, set, call) => study.measure(set, { ...options, ...call })}
    >
      {({ set, value }) => (
        <>
          {measure === "dependency" &&
            `: without ${set.length === 1 ? "it" : "them"}, ${formatPercent(value)} of the settled rows are lost`}
          .{" "}
          <Button kind="link" onClick={() => onBlocks(without(all, set))}>
            See the blocks of the rest
          </Button>
        </>
      )}
    </Lattice>
  );
}

/** γ, with numbers taken as the blocks take them. */
export function DependencyLattice({ all, onBlocks }: ViewProps) {
  const numbers = useNumbers();
  return (
    <Lattice
      symbol="γ"
      choice="attributes.dependencies.columns"
      all={all}
      preferred={all}
      settings={numbers}
      compute={(study, set, call) => study.dependency(set, { numbers, ...call })}
    >
      {({ set }) => (
        <>
          .{" "}
          <Button kind="link" onClick={() => onBlocks(set)}>
            See these blocks
          </Button>
        </>
      )}
    </Lattice>
  );
}

interface LatticeProps {
  symbol: string;
  /** The id under which the picked conditions are kept. */
  choice: string;
  all: string[];
  /** Until some are picked, the first of these are drawn. */
  preferred: string[];
  compute: (study: Study, set: string[], call: CallOptions) => Promise<number>;
  /** What `compute` depends on. */
  settings: unknown;
  /** Ends the sentence that gives the chosen set's value. */
  children: (node: Node) => ComponentChildren;
}

/** The value of every set of a few conditions, each set above its parts. */
function Lattice({ symbol, choice, all, preferred, compute, settings, children }: LatticeProps) {
  const picked = useChoice(choice, v.array(v.string()), preferred.slice(0, MAX_NAMES));
  const [chosen, setChosen] = useState<string[]>();
  const names = all.filter((name) => picked.value.includes(name)).slice(0, MAX_NAMES);
  const found = useResult(
    async (study, { signal }) => {
      const nodes: Node[] = [];
      for (const set of subsetsOf(names)) nodes.push({ set, value: await compute(study, set, { signal }) });
      return nodes;
    },
    [JSON.stringify([names, settings])],
  );
  const node = found.value?.find(({ set }) => chosen && sameSet(set, chosen));

  return (
    <>
      {all.length > MAX_NAMES && (
        <Chips
          label={`Up to ${MAX_NAMES} conditions to draw`}
          options={all}
          chosen={names}
          most={MAX_NAMES}
          onChange={(next) => (picked.value = next)}
        />
      )}
      <Result of={found} label="Measuring the sets">
        {(nodes) => (
          <Diagram
            symbol={symbol}
            nodes={nodes}
            chosen={node}
            onChoose={(next) => setChosen(next === node ? undefined : next.set)}
          />
        )}
      </Result>
      {node && (
        <p class="small">
          {symbol}({formatSet(node.set)}) = {formatNumber(node.value, 4)}
          {children(node)}
        </p>
      )}
    </>
  );
}

function Diagram({
  symbol,
  nodes,
  chosen,
  onChoose,
}: {
  symbol: string;
  nodes: Node[];
  chosen?: Node;
  onChoose: (node: Node) => void;
}) {
  const names = nodes[nodes.length - 1].set;
  const { markOf, key } = marksOf(names);
  const bottom = names.length * LINE_PITCH + NODE_HEIGHT + 2;
  // The key stands beside the empty set, which is alone on the lowest line.
  const keyTop = bottom - NODE_HEIGHT + KEY_LINE / 2;

  return (
    <Chart name={`lattice of ${symbol}`}>
      {(width) => {
        const placed = nodes.map((node) => {
          const peers = nodes.filter(({ set }) => set.length === node.set.length);
          const pitch = Math.min(MAX_NODE_PITCH, width / peers.length);
          const x = width / 2 + (peers.indexOf(node) - (peers.length - 1) / 2) * pitch;
          return {
            node,
            x,
            y: (names.length - node.set.length) * LINE_PITCH + NODE_HEIGHT / 2 + 1,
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
            aria-label={`Lattice of ${symbol}`}
          >
            {edges.map(({ low, high }) => (
              <path
                key={`${low.x} ${low.y} ${high.x}`}
                class={low.node === chosen || high.node === chosen ? "near" : undefined}
                d={`M${low.x} ${low.y - NODE_HEIGHT / 2}L${high.x} ${high.y + NODE_HEIGHT / 2}`}
              />
            ))}
            {placed.map(({ node, x, y, half }) => {
              const label = `${symbol} of ${formatSet(node.set)} is ${formatNumber(node.value, 4)}`;
              const box = { x: -half, y: -NODE_HEIGHT / 2, width: 2 * half, height: NODE_HEIGHT, rx: 7 };
              return (
                <g
                  key={label}
                  transform={`translate(${x} ${y})`}
                  {...pressable(label, node === chosen, () => onChoose(node))}
                >
                  <title>{label}</title>
                  <rect class="tile" {...box} />
                  <rect class="worth" {...box} fill-opacity={0.4 * node.value} />
                  <text class="set" y={-7}>
                    {node.set.map(markOf).join(" ") || "∅"}
                  </text>
                  <text class="set strong" y={8}>
                    {formatNumber(node.value)}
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
