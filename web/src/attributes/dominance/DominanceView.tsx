import { useState } from "preact/hooks";
import { formatCount, formatNumber, plural, type Union, unionsReport, unionText } from "roughcut";
import { ExportMenu } from "../../export/ExportMenu";
import { Rest } from "../../results/Rest";
import { RowTable } from "../../results/RowTable";
import { useResult } from "../../state";
import { Result, Term } from "../../ui";
import { Contradictions } from "./Contradictions";
import { Criteria } from "./Criteria";
import { EpsilonField, useEpsilon } from "./EpsilonField";
import { type Region, UnionBars } from "./UnionBars";

function headline(quality: number, total: number, epsilon: number): string {
  const consistent = Math.round(quality * total);
  const rows =
    consistent === total
      ? `All ${plural(total, "row")}`
      : `${formatCount(consistent)} of ${plural(total, "row")}`;
  return `${rows} ${consistent === 1 ? "is" : "are"} graded in line with ${epsilon > 0 ? "most" : "all"} others.`;
}

/** How well the grades follow the criteria: the quality, the unions, and the rows that are out of line. */
export function DominanceView({ onCones }: { onCones: (row: number) => void }) {
  const epsilon = useEpsilon().value;
  const [open, setOpen] = useState<{ union: Union; region: Region }>();
  const found = useResult(
    async (study, call) => ({ epsilon, ...(await study.dominance({ epsilon, ...call })) }),
    [epsilon],
    { keep: "attributes.dominance" },
  );
  return (
    <>
      <Result of={found} label="Comparing the rows">
        {(value, study) => (
          <div class="answer-head">
            <div aria-live="polite">
              <h2>{headline(value.quality, study.concepts[0].count, value.epsilon)}</h2>
              <p class="muted small">
                A row that <Term name="dominance">dominates</Term> another should not be graded lower. The{" "}
                <Term name="quality">quality</Term> is {formatNumber(value.quality, 3)}.
              </p>
            </div>
            <ExportMenu name="unions" report={() => unionsReport(value)} />
          </div>
        )}
      </Result>
      <Rest of={found}>
        {({ unions }, study) => {
          const isOpen = (union: Union) => !!open && unionText(union) === unionText(open.union);
          return (
            <>
              <Criteria study={study} />
              <section aria-label="Unions of grades">
                <div class="section-head">
                  <h3>
                    <Term name="union">Unions</Term> of grades
                  </h3>
                  <EpsilonField />
                </div>
                <UnionBars
                  unions={unions}
                  total={study.concepts[0].count}
                  openRegion={(union) => (isOpen(union) ? open?.region : undefined)}
                  onOpen={({ op, decision }, region) =>
                    setOpen(region && { union: { op, decision }, region })
                  }
                />
                {open && unions.some(isOpen) && (
                  <RegionRows {...open} epsilon={epsilon} onClose={() => setOpen(undefined)} />
                )}
              </section>
              <Contradictions onCones={onCones} />
            </>
          );
        }}
      </Rest>
    </>
  );
}

function RegionRows(props: { union: Union; region: Region; epsilon: number; onClose: () => void }) {
  const { union, region, epsilon, onClose } = props;
  const title = `${region === "lower" ? "Surely" : "Possibly"} ${unionText(union)}`;
  const found = useResult(
    async (study, call) => ({ title, rows: (await study.unionRows(union, { epsilon, ...call }))[region] }),
    [title, epsilon],
  );
  return (
    <Result of={found} label="Finding the rows">
      {(value, study) => <RowTable key={value.title} {...value} study={study} onClose={onClose} />}
    </Result>
  );
}
