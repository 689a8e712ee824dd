import { agree, plural, reductsReport } from "roughcut";
import { ExportMenu } from "../../export/ExportMenu";
import { Rest } from "../../results/Rest";
import { useResult } from "../../state";
import { Result, Term, VirtualList } from "../../ui";
import { Core, ReductLine } from "../ReductLine";
import { EpsilonField, useEpsilon } from "./EpsilonField";

function headline(size: number, total: number): string {
  if (size === 0) return "The quality would be the same with no condition at all.";
  if (size === total)
    return total === 1 ? "The one condition is needed." : `All ${total} conditions are needed.`;
  return `${size} of the ${total} conditions ${agree(size, "gives", "give")} the quality of them all.`;
}

/** The sets of conditions that keep the quality of the dominance approximations. */
export function CriteriaReducts({ all }: { all: string[] }) {
  const epsilon = useEpsilon().value;
  const found = useResult((study, call) => study.dominanceReducts({ epsilon, ...call }), [epsilon], {
    keep: "attributes.criteriaReducts",
  });
  return (
    <>
      <Result of={found} label="Listing the reducts">
        {(value) => (
          <div class="answer-head">
            <div aria-live="polite">
              <h2>{headline(value.reducts[0].length, all.length)}</h2>
              <p class="muted small">
                A reduct keeps the <Term name="quality">quality</Term>, with no condition to spare.{" "}
                <Core names={value.core} />
              </p>
            </div>
            <ExportMenu name="reducts" report={() => reductsReport(value)} />
          </div>
        )}
      </Result>
      <Rest of={found}>
        {({ core, reducts, complete }) => (
          <section aria-label="All reducts">
            <div class="section-head">
              <h3>
                {plural(reducts.length, "reduct")}
                {complete ? " in all" : ", and there may be more"}
              </h3>
              <EpsilonField />
            </div>
            <VirtualList items={reducts} label="Reducts" itemHeight={44}>
              {(names) => <ReductLine names={names} core={core} all={all} />}
            </VirtualList>
          </section>
        )}
      </Rest>
    </>
  );
}
