import { useContext, useMemo, useState } from "preact/hooks";
import type { Answer, ClassifySettings, Concept, Study } from "roughcut";
import { ShownTabs } from "../results/shownTabs";
import { WhatIf } from "../results/WhatIf";
import { useWorkbench } from "../state";
import { Button, Disclosure, Icon, VirtualList } from "../ui";
import type { Batch } from "./batch";
import { Evidence } from "./Evidence";
import { Trial } from "./Trial";
import { Verdict } from "./Verdict";

/** A concept and all that lie below it. Parents come before their children, so one pass finds them. */
function namesUnder(concepts: Concept[], top: string): Set<string> {
  const names = new Set([top]);
  for (const { name, parents } of concepts)
    if (parents.some((parent) => names.has(concepts[parent].name))) names.add(name);
  return names;
}

interface AnswersProps {
  answers: Answer[];
  batch: Batch;
  /** What the answers were decided with. */
  settings: ClassifySettings;
  study: Study;
  /** Lists only the answers under this concept. */
  under?: string;
}

/** Each case with its decision and what decided it. An opened one shows the rows behind that. */
export function Answers({ answers, batch, settings, study, under }: AnswersProps) {
  const [open, setOpen] = useState<number>();
  const unsure = under === study.concepts[0].name;
  const listed = useMemo(() => {
    const names =
      under === undefined ? undefined : unsure ? new Set([under]) : namesUnder(study.concepts, under);
    return [...answers.keys()].filter((index) => names?.has(answers[index].decision) ?? true);
  }, [answers, under]);

  return (
    <section aria-label="Answers">
      <div class="section-head">
        <h3>
          {under === undefined
            ? "Each case, and what decided it"
            : unsure
              ? "The cases for a person to decide"
              : `The cases under ${under}`}
        </h3>
      </div>
      <VirtualList items={listed} label="Decided cases" itemHeight={56}>
        {(index) => (
          <div class="fold">
            <button
              type="button"
              class="answer"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? undefined : index)}
            >
              <span>{batch.nameOf(index)}</span>{" "}
              <span>
                <Verdict answer={answers[index]} study={study} />{" "}
                <Truth answer={answers[index]} study={study} />
              </span>{" "}
              <Icon name="down" />
              <small>{answers[index].reason}</small>
            </button>
            {index === open && (
              <div class="fold-body">
                <CaseCells batch={batch} index={index} />
                <Evidence answer={answers[index]} study={study} />
                <Disclosure open summary="What would have to change?">
                  <WhatIf cells={batch.conditionsAt(index)} settings={settings} study={study}>
                    {(changed) => <Trial cells={changed} settings={settings} />}
                  </WhatIf>
                </Disclosure>
              </div>
            )}
          </div>
        )}
      </VirtualList>
    </section>
  );
}

/** The true decision that a second table holds, where it is not the answer. */
function Truth({ answer: { decision, actual, count = 1 }, study }: { answer: Answer; study: Study }) {
  return (
    <>
      {count !== 1 && <span class="sure">× {count} </span>}
      {actual !== undefined && actual !== decision && (
        <span class={namesUnder(study.concepts, decision).has(actual) ? "sure" : "doubt"}>
          really {actual}
        </span>
      )}
    </>
  );
}

function CaseCells({ batch, index }: { batch: Batch; index: number }) {
  const { caseIndex, draftCase, tab } = useWorkbench();
  const hasRanking = useContext(ShownTabs).includes("ranking");
  const cells = batch.caseAt(index);

  function rank() {
    draftCase.value = batch.own ? undefined : batch.conditionsAt(index);
    if (batch.own) caseIndex.value = index;
    tab.value = "ranking";
  }
  return (
    <>
      <dl class="case-cells">
        {Object.entries(cells).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{value || "?"}</dd>
          </div>
        ))}
      </dl>
      {hasRanking && (
        <p>
          <Button kind="link" onClick={rank}>
            Open this case in Ranking
          </Button>
        </p>
      )}
    </>
  );
}
