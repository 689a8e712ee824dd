import { useState } from "preact/hooks";
import type { LevelSearch, SearchStep, Shortfall } from "roughcut";
import { Button, Select, Term, VirtualList } from "../ui";
import { useSetting } from "./settings";
import { useOpenRows } from "./useOpenRows";
import { useShownCut } from "./useShownCut";

const outcomes = { down: "goes down", stop: "stops", split: "goes down in part" };
const FIRST_SHORTFALLS = 3;

/** Where the search stands on reaching `level`: at that level's concepts, and wherever it stopped above. */
function frontierAt(steps: SearchStep[], level: number): string[] {
  return steps
    .filter(({ depth, outcome }) => depth === level || (depth < level && outcome !== "down"))
    .map(({ concept }) => concept);
}

/** Walks through the search a level at a time, and while `drawn` has the tree draw each level. */
export function SearchSteps({ search, drawn }: { search: LevelSearch; drawn: boolean }) {
  const setting = useSetting();
  const [asked, setLevel] = useState(1);
  const [focus, setFocus] = useState<string>();
  const deepest = search.steps.at(-1)?.depth ?? 1;
  const level = Math.min(asked, deepest);

  useShownCut(() => {
    if (!drawn) return undefined;
    const steps = search.steps.filter(({ depth }) => depth <= level);
    return { concepts: level === deepest ? search.cut : frontierAt(steps, level), steps, focus };
  }, [search, drawn, level, focus]);

  const go = (to: number) => ({
    "aria-disabled": to < 1 || to > deepest,
    onClick: () => setLevel(Math.max(1, Math.min(to, deepest))),
  });
  return (
    <>
      <div class="rules-stepper">
        <Button icon="left" label="Previous level" kind="plain" {...go(level - 1)} />
        <h3 aria-live="polite">
          Level {level} of {deepest}
        </h3>
        <Button icon="right" label="Next level" kind="plain" {...go(level + 1)} />
        <span class="muted">
          of the <Term name="level search">level search</Term>
        </span>
      </div>
      <div class="scrolls rules-steps">
        <VirtualList
          items={search.steps.filter(({ depth }) => depth === level)}
          label="Steps of the search"
          itemHeight={56}
        >
          {(step) => (
            <div class="rules-step" data-outcome={step.outcome}>
              <div class="row">
                <button
                  type="button"
                  title="Show in the tree"
                  aria-pressed={focus === step.concept}
                  onClick={() => setFocus(focus === step.concept ? undefined : step.concept)}
                >
                  <b>{step.concept}</b> <span class="rules-outcome">{outcomes[step.outcome]}</span>
                </button>
                {step.axiom && <Term name="axiom">Axiom {step.axiom}</Term>}
              </div>
              <p>{step.message}</p>
              <Shortfalls list={step.withoutRule} />
            </div>
          )}
        </VirtualList>
      </div>
      <div class="fields">
        <Select
          label="A child with no rule"
          term="siblings"
          {...setting("siblings")}
          options={[
            ["together", "Stops its siblings too"],
            ["apart", "Lets its siblings go on"],
          ]}
        />
      </div>
    </>
  );
}

/** Why each concept has no rule, with a way to see the rows that disagree. */
export function Shortfalls({ list }: { list: Shortfall[] }) {
  const [most, setMost] = useState(FIRST_SHORTFALLS);
  const [shown, setShown] = useState<Shortfall>();
  useOpenRows(shown && list.includes(shown) ? shown.rows : undefined, () => setShown(undefined));
  return (
    <>
      {list.slice(0, most).map((shortfall) => (
        <p key={shortfall.concept}>
          {shortfall.message}{" "}
          {shortfall.rows.length > 0 && (
            <Button kind="link" onClick={() => setShown(shown === shortfall ? undefined : shortfall)}>
              {shown === shortfall ? "Hide the rows" : "Show the rows"}
            </Button>
          )}
        </p>
      ))}
      {list.length > most && (
        <Button kind="link" onClick={() => setMost(most * 10)}>
          {list.length - most} more without a rule
        </Button>
      )}
    </>
  );
}
