import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Case, type ClassifySettings, plural, type SmallestChange, type Study } from "roughcut";
import * as v from "valibot";
import { useChoice, useResult } from "../state";
import { Result, Select } from "../ui";
import { Chips } from "./Chips";
import { Decision } from "./Decision";
import { conditionNames } from "./facts";

/** In a wider table, only the columns that are held or proposed are offered. */
const MAX_COLUMNS_OFFERED = 24;

interface Props {
  cells: Case;
  settings: ClassifySettings;
  study: Study;
  /** Offers to try the case as it would be after the changes. */
  children: (changed: Case) => ComponentChildren;
}

/** The fewest and smallest changes that give a case another decision. */
export function WhatIf({ cells, settings, study, children }: Props) {
  const held = useChoice("decisions.columns", v.array(v.string()), []);
  const [goal, setGoal] = useState("");
  const names = conditionNames(study);
  const goals = study.concepts.slice(1).flatMap(({ name, count }) => (count > 0 ? name : []));
  const fixed = names.filter((name) => held.value.includes(name));
  const asked = { ...settings, fixed, to: goals.includes(goal) ? goal : undefined };
  const found = useResult(
    (now, call) => now.smallestChange(cells, { ...asked, ...call }),
    [JSON.stringify([cells, asked])],
  );
  const changes = found.last?.value.changes ?? [];
  const inPlay = (name: string) =>
    fixed.includes(name) || changes.some(({ attribute }) => attribute === name);
  const changed = { ...cells, ...Object.fromEntries(changes.map(({ attribute, to }) => [attribute, to])) };
  return (
    <section class="stack what-if" aria-label="What would have to change">
      <Result of={found} label="Trying changes">
        {(value, of) => <Finding found={value} study={of} held={fixed.length > 0} />}
      </Result>
      {found.value && changes.length > 0 && <div>{children(changed)}</div>}
      {goals.length > 2 && (
        <Select
          label="To get"
          options={[["", "Any other decision"], ...goals.map((name) => [name, name] as const)]}
          value={asked.to ?? ""}
          onChange={setGoal}
        />
      )}
      <div class="what-if-held">
        <span class="muted small">Hold fixed</span>
        <Chips
          label="Hold fixed"
          options={names.length > MAX_COLUMNS_OFFERED ? names.filter(inPlay) : names}
          chosen={fixed}
          onChange={(next) => (held.value = next)}
        />
      </div>
    </section>
  );
}

function Finding({ found, study, held }: { found: SmallestChange; study: Study; held: boolean }) {
  const { to, changes, exact } = found;
  if (to === undefined) {
    const change = held ? "change to the other columns" : "change";
    return <p>{exact ? `No ${change} would do it.` : `No ${change} was found before the work limit.`}</p>;
  }
  const decision = <Decision name={to} study={study} />;
  if (changes.length === 0) return <p>It is {decision} already.</p>;
  return (
    <div>
      <p>
        {plural(changes.length, "change")} would make it {decision}:
      </p>
      <ul>
        {changes.map(({ attribute, from, to }) => (
          <li key={attribute}>
            {attribute} from {from || "?"} to <b>{to}</b>
          </li>
        ))}
      </ul>
      {!exact && <p class="muted small">The search reached its work limit, so less may do.</p>}
    </div>
  );
}
