/** An exercise as a student meets it. */

import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Host } from "./host";
import { kinds } from "./kinds";
import { formOf, type Mark, mark } from "./marking";
import { Data, Failure, Solution, Task } from "./parts";
import type { Step } from "./question";
import { makeVariant, type Variant } from "./variant";

/** A student's work on one variant. A step's mark goes when its answer is changed. */
interface Work {
  answers: string[];
  marks: (Mark | undefined)[];
  attempts: number;
  sawSolution: boolean;
}

/** By host and variant, so that nothing typed is lost to another seed, or to a restart of the element. */
const kept = new WeakMap<Element, Map<string, Work>>();

function useWork(root: Element, variant: Variant): [Work, (change: Partial<Work>) => void] {
  const [, redraw] = useState<Work>();
  const all = kept.get(root) ?? new Map<string, Work>();
  const id = JSON.stringify([
    variant.seed,
    variant.table,
    variant.task,
    variant.steps.map(({ label }) => label),
  ]);
  const blank = { answers: variant.steps.map(() => ""), marks: variant.steps.map(() => undefined) };
  const current = (): Work => all.get(id) ?? { ...blank, attempts: 0, sawSolution: false };
  kept.set(root, all);
  return [current(), (change) => redraw(all.set(id, { ...current(), ...change }).get(id))];
}

function summaryOf(marks: Work["marks"]): string {
  if (marks.includes(undefined)) return "";
  const first = marks.findIndex((given) => given?.verdict !== "right");
  if (first < 0) return `All ${marks.length} steps are right.`;
  const right = marks.filter((given) => given?.verdict === "right").length;
  const next =
    marks[first]?.verdict === "blank"
      ? `Step ${first + 1} has no answer yet`
      : `Look again at step ${first + 1}`;
  return `${right} of ${marks.length} right. ${next}.`;
}

function feedbackOf({ verdict, remark }: Mark, { hint }: Step): string {
  return { right: "Right.", blank: "No answer yet.", unread: remark, wrong: `Not right. ${remark} ${hint}` }[
    verdict
  ];
}

interface AnswerProps {
  step: Step;
  answer: string;
  marked?: Mark;
  onInput(answer: string): void;
}

function Answer({ step, answer, marked, onInput }: AnswerProps) {
  const id = useId();
  return (
    <li data-verdict={marked?.verdict}>
      <label for={id}>{step.label}</label>
      <input
        id={id}
        type="text"
        value={answer}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={marked && marked.verdict !== "right"}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <p id={`${id}-note`} class="exercise-note">
        {marked?.verdict === "right" && <Icon name="check" />}
        {marked && <span>{feedbackOf(marked, step)} </span>}
        {(!marked || marked.verdict === "blank") && formOf(step.key)}
      </p>
    </li>
  );
}

function Answers({ host, variant }: { host: Host; variant: Variant }) {
  const { exercise, seed, steps } = variant;
  const [{ answers, marks, attempts, sawSolution }, change] = useWork(host.root, variant);
  const [solved, setSolved] = useState(false);

  function check(): void {
    const given = steps.map(({ key }, at) => mark(answers[at], key));
    const results = steps.map(({ label }, at) => ({
      label,
      answer: answers[at],
      correct: given[at].verdict === "right",
    }));
    const right = results.filter(({ correct }) => correct).length;
    const attempt = attempts + 1;
    change({ marks: given, attempts: attempt });
    host.report({
      exercise,
      seed,
      correct: right === steps.length,
      right,
      steps: results,
      attempt,
      sawSolution,
    });
  }

  // No <form>: a sandboxed frame would not submit it.
  return (
    <>
      <div class="exercise-body">
        <Data variant={variant} />
        <div class="stack">
          <ol
            class="exercise-steps"
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && check()}
          >
            {steps.map((step, at) => (
              <Answer
                key={step.label}
                step={step}
                answer={answers[at]}
                marked={marks[at]}
                onInput={(answer) =>
                  change({ answers: answers.with(at, answer), marks: marks.with(at, undefined) })
                }
              />
            ))}
          </ol>
          <div class="row">
            <Button kind="primary" onClick={check}>
              Check
            </Button>
            <Button
              aria-expanded={solved}
              onClick={() => {
                setSolved(!solved);
                change({ sawSolution: true });
              }}
            >
              Worked solution
            </Button>
            <b role="status">{summaryOf(marks)}</b>
          </div>
        </div>
      </div>
      {solved && <Solution steps={steps} />}
    </>
  );
}

export function Practice({ host, first }: { host: Host; first: Variant }) {
  const [variant, setVariant] = useState(first);
  const [error, setError] = useState<unknown>();
  const [typed, setTyped] = useState(first.seed);
  const latest = useRef(first.seed);
  const [Frame, Title] = host.fullPage ? (["main", "h1"] as const) : (["div", "h2"] as const);

  async function reseed(seed: string): Promise<void> {
    setTyped(seed);
    latest.current = seed;
    const made = await makeVariant(first.exercise, seed, host.own?.source).catch(setError);
    if (!made || latest.current !== seed) return;
    setError(undefined);
    setVariant(made);
  }

  return (
    <Frame class="exercise" aria-busy={!error && typed.trim() !== variant.seed}>
      <div class="exercise-head">
        <Title>{kinds[variant.exercise].title}</Title>
        {host.seed === undefined ? (
          <label class="exercise-seed">
            Seed
            <input
              type="text"
              value={typed}
              autocomplete="off"
              title="Any text, such as your student number"
              onInput={({ currentTarget }) => void reseed(currentTarget.value)}
            />
          </label>
        ) : (
          <span class="exercise-seed">Seed {variant.seed}</span>
        )}
      </div>
      {error !== undefined && <Failure error={error} />}
      <Task variant={variant} />
      <Answers key={variant.seed} host={host} variant={variant} />
      <p class="muted small">
        {host.seed === undefined &&
          `Any text is a seed, and picks ${host.own ? "the question" : "the table"}. `}
        This is practice, not a test: the answers are computed in your browser.
      </p>
    </Frame>
  );
}
