import { useContext, useMemo, useState } from "preact/hooks";
import type { Answer, Concept, Study } from "roughcut";
import { ShownTabs } from "../results/shownTabs";
import { useWorkbench } from "../state";
import { Button, formatCount, Icon, VirtualList } from "../ui";
import type { Batch } from "./batch";
import { Evidence } from "./Evidence";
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
  study: Study;
  /** Lists only the answers under this concept. */
  under?: string;
}

/** Each case with its decision and what decided it. An opened one shows the rows behind that. */
export function Answers({ answers, batch, study, under }: AnswersProps) {
  const [open, setOpen] = useState<number>();
  const listed = useMemo(() => {
    const names = under === undefined ? undefined : namesUnder(study.concepts, under);
    return [...answers.keys()].filter((index) => names?.has(answers[index].decision) ?? true);
  }, [answers, under]);

  return (
    <section aria-label="Answers">
      <div class="section-head">
        <h3>
          {under === undefined
            ? "Each case, and what decided it"
            : `The ${formatCount(listed.length)} under ${under}`}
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
              <span>{batch.nameOf(index)}</span> <Verdict answer={answers[index]} study={study} />{" "}
              <Icon name="down" />
              <small>{answers[index].reason}</small>
            </button>
            {index === open && (
              <div class="fold-body">
                <CaseCells batch={batch} index={index} />
                <Evidence answer={answers[index]} study={study} />
              </div>
            )}
          </div>
        )}
      </VirtualList>
    </section>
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
