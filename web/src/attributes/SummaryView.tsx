import {
  agree,
  associationsHeadline,
  associationsReport,
  type Blocks,
  formatCount,
  formatList,
  formatPercent,
  plural,
} from "roughcut";
import { BarChart } from "../charts/BarChart";
import { ExportMenu } from "../export/ExportMenu";
import { conditionNames } from "../results/facts";
import { ReportTable } from "../results/ReportTable";
import { useResult } from "../state";
import { Button, Disclosure, Result, Term } from "../ui";
import { Contrast } from "./Contrast";
import { useNumbers } from "./numbers";
import { MIN_DEPENDENCY } from "./ReductsView";
import { Uncut } from "./Uncut";

const MAX_BARS = 10;

interface SummaryViewProps {
  onBlocks: () => void;
  onReducts: () => void;
}

function together({ positiveRegion, singletons }: Blocks, total: number): string {
  if (positiveRegion === 0)
    return "Together, the conditions settle no row: each looks the same as some row with another decision.";
  const rows =
    positiveRegion === total
      ? `all ${plural(total, "row")}`
      : `${formatCount(positiveRegion)} of ${plural(total, "row")}`;
  const alone = singletons === positiveRegion ? "but" : `${formatCount(singletons)} of them`;
  const caveat = singletons > 0 ? `, ${alone} only because no other row looks the same` : "";
  return `Together, the conditions settle the decision of ${rows}${caveat}.`;
}

/** What a real table's conditions say about its decision: each on its own, and all together. */
export function SummaryView(props: SummaryViewProps) {
  const found = useResult((study, call) => study.associations(call), [], { keep: "attributes.associations" });
  return (
    <Result of={found} label="Trying each condition">
      {(associations, study) => {
        const informative = associations.filter(({ share }) => share > 0);
        const silent = associations.slice(informative.length).map(({ attribute }) => attribute);
        const bars = informative.slice(0, MAX_BARS).map(({ attribute, share }) => ({
          label: attribute,
          value: share,
          text: formatPercent(share),
          colour: "var(--accent)",
        }));
        return (
          <>
            <div class="answer-head">
              <div>
                <h2>{associationsHeadline(informative, study)}</h2>
                {bars.length > 0 ? (
                  <Contrast name={bars[0].label} />
                ) : (
                  <p class="muted small">Some may still do so together, which the rules can show.</p>
                )}
              </div>
              <ExportMenu
                name="summary"
                disabled={!found.value}
                report={() => associationsReport(associations)}
              />
            </div>
            {bars.length > 0 && (
              <BarChart
                name="summary"
                axis="Uncertainty removed"
                bars={bars}
                caption={
                  <>
                    How much of the uncertainty each condition removes{" "}
                    <Term name="association">on its own</Term>.
                    {bars.length < informative.length &&
                      ` The best ${bars.length} of ${formatCount(informative.length)} are drawn.`}
                  </>
                }
              />
            )}
            <div class="findings small">
              {bars.length > 0 && silent.length > 0 && (
                <p>
                  Taken alone, {formatList(silent)} {agree(silent.length, "does", "do")} no better than
                  chance.
                </p>
              )}
              {bars.length === 0 && <Uncut names={silent} />}
              <Together {...props} />
            </div>
            <Disclosure summary="Every condition">
              <ReportTable report={associationsReport(associations)} />
            </Disclosure>
          </>
        );
      }}
    </Result>
  );
}

function Together({ onBlocks, onReducts }: SummaryViewProps) {
  const numbers = useNumbers();
  const found = useResult(
    async (study, call) => ({
      blocks: await study.blocks(conditionNames(study), { limit: 0, numbers, ...call }),
      reduct: await study.reduct({ numbers, ...call }),
    }),
    [numbers],
    { keep: "attributes.together" },
  );
  return (
    <Result of={found} label="Trying them together">
      {({ blocks, reduct: { attributes } }, study) => (
        <div class="findings">
          <p>
            {together(blocks, study.concepts[0].count)}{" "}
            <Button kind="link" onClick={onBlocks}>
              See the blocks
            </Button>
          </p>
          {blocks.dependency >= MIN_DEPENDENCY &&
            attributes.length > 0 &&
            attributes.length < conditionNames(study).length && (
              <p>
                {formatCount(attributes.length)} of the {plural(conditionNames(study).length, "condition")}{" "}
                {agree(attributes.length, "is", "are")} enough to settle as many.{" "}
                <Button kind="link" onClick={onReducts}>
                  See the reducts
                </Button>
              </p>
            )}
        </div>
      )}
    </Result>
  );
}
