import { useState } from "preact/hooks";
import {
  approximationsReport,
  type Blocks,
  blocksReport,
  formatCount,
  formatDecisions,
  formatList,
  formatNumber,
  plural,
} from "roughcut";
import * as v from "valibot";
import { ExportMenu } from "../export/ExportMenu";
import { Chips } from "../results/Chips";
import { ReportTable } from "../results/ReportTable";
import { Rest } from "../results/Rest";
import { RowTable } from "../results/RowTable";
import { useChoice, useResult } from "../state";
import { Button, Disclosure, Result, Select, Term } from "../ui";
import { Conflicts } from "./Conflicts";
import { Discernibility } from "./Discernibility";
import { DependencyLattice } from "./Lattice";
import { useNumbers } from "./numbers";
import { RoughSet, type RowChoice } from "./RoughSet";
import { Uncut } from "./Uncut";

interface BlocksViewProps {
  all: string[];
  names: string[];
  onPick: (names: string[]) => void;
}

/** The headline names the conditions while they fit in this many letters. */
const MAX_NAMES_LENGTH = 32;
const MAX_LISTED_BLOCKS = 50;
const MAX_LISTED_CONDITIONS = 30;

function headline(names: string[], all: string[], { positiveRegion }: Blocks, total: number): string {
  const rows =
    positiveRegion === total
      ? `all ${plural(total, "row")}`
      : `${formatCount(positiveRegion)} of ${plural(total, "row")}`;
  if (names.length === 0) return `With no condition, ${rows} are settled.`;
  if (names.length === 1) return `${names[0]} alone settles ${rows}.`;
  const listed = formatList(names);
  const counted = `${names.length === all.length ? "The" : "These"} ${names.length} conditions`;
  return `${listed.length <= MAX_NAMES_LENGTH ? listed : counted} settle ${rows}.`;
}

/** The blocks of the picked conditions, and how well they outline a concept. */
export function BlocksView({ all, names, onPick }: BlocksViewProps) {
  const asked = useChoice("attributes.concept", v.string());
  const numbers = useNumbers();
  const found = useResult(
    async (study, call) => {
      const concepts = study.concepts.filter(({ count }, at) => at > 0 && count > 0).map(({ name }) => name);
      const concept = concepts.find((name) => name === asked.value) ?? concepts[0];
      const blocks = await study.blocks(names, { numbers, ...call });
      const [approximation] = await study.approximations(names, { concepts: [concept], numbers, ...call });
      return { names, numbers, concepts, blocks, approximation };
    },
    [JSON.stringify(names), asked.value, numbers],
  );
  const [choice, setChoice] = useState<RowChoice & { of: unknown }>();
  const chosen = choice?.of === found.last ? choice : undefined;

  return (
    <>
      <Result of={found} label="Finding the blocks">
        {(value, study) => (
          <div class="answer-head">
            <div aria-live="polite">
              <h2>{headline(value.names, all, value.blocks, study.concepts[0].count)}</h2>
              <p class="muted small">
                The rows fall into {formatCount(value.blocks.blockCount)}{" "}
                <Term name="block">{value.blocks.blockCount === 1 ? "block" : "blocks"}</Term>, and the{" "}
                <Term name="dependency">dependency</Term> γ is {formatNumber(value.blocks.dependency, 4)}.
              </p>
            </div>
            <ExportMenu
              name="blocks"
              report={async (now, call) =>
                blocksReport(names, await now.blocks(names, { limit: now.rowCount, numbers, ...call }), now)
              }
            />
          </div>
        )}
      </Result>
      <Chips label="Conditions" options={all} chosen={names} onChange={onPick}>
        <Button kind="link" onClick={() => onPick(names.length === all.length ? [] : all)}>
          {names.length === all.length ? "Pick none" : "Pick all"}
        </Button>
      </Chips>
      <Uncut names={names} />
      <Rest of={found}>
        {(value, study) => (
          <>
            <Select
              label="Concept"
              term="lower approximation"
              options={value.concepts}
              value={value.approximation.concept}
              onChange={(name) => (asked.value = name)}
            />
            <RoughSet
              {...value}
              study={study}
              chosen={chosen?.key}
              onChoose={(next) => setChoice(next && { ...next, of: found.last })}
            />
            {chosen && (
              <RowTable
                key={chosen.key}
                title={chosen.title}
                rows={chosen.rows}
                study={study}
                names={value.names}
                onClose={() => setChoice(undefined)}
              />
            )}
            <div>
              <Disclosure summary="Blocks and their values">
                <BlockTable names={value.names} found={value.blocks} />
              </Disclosure>
              <Disclosure summary="Every concept's approximations">
                <EveryConcept names={names} />
              </Disclosure>
              <Disclosure summary="γ of each set, as a lattice">
                <DependencyLattice all={all} onBlocks={onPick} />
              </Disclosure>
              <Disclosure summary="Conflicting rows">
                <Conflicts names={names} />
              </Disclosure>
              <Disclosure summary="Discernibility matrix">
                <Discernibility names={names} />
              </Disclosure>
            </div>
          </>
        )}
      </Rest>
    </>
  );
}

function BlockTable({ names, found: { blocks, blockCount } }: { names: string[]; found: Blocks }) {
  const shown = names.slice(0, MAX_LISTED_CONDITIONS);
  const rows = blocks
    .slice(0, MAX_LISTED_BLOCKS)
    .map((block) => [formatDecisions(block), ...block.values.slice(0, shown.length)]);
  return (
    <>
      <ReportTable report={{ title: "Blocks", columns: ["Decisions (rows)", ...shown], rows }} />
      {(rows.length < blockCount || shown.length < names.length) && (
        <p class="muted small">
          The largest {rows.length} of {plural(blockCount, "block")}
          {shown.length < names.length && `, on the first ${shown.length} conditions`}. The export holds them
          all.
        </p>
      )}
    </>
  );
}

function EveryConcept({ names }: { names: string[] }) {
  const numbers = useNumbers();
  const found = useResult(
    async (study, call) => approximationsReport(await study.approximations(names, { numbers, ...call })),
    [JSON.stringify(names), numbers],
  );
  return (
    <Result of={found} label="Finding the approximations">
      {(report) => (
        <div class="answer-head">
          <ReportTable report={report} />
          <ExportMenu name="approximations" report={() => report} />
        </div>
      )}
    </Result>
  );
}
