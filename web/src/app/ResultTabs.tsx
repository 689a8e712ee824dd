import type { ComponentChildren } from "preact";
import { useFollowModelTab } from "../methods/inUse";
import { ShownTabs } from "../results/shownTabs";
import { type Tab, useWorkbench } from "../state";
import { Tabs } from "../ui";
import { Part, parts } from "./parts";
import { useTabs } from "./tabs";

/** The results, in those of the `offered` tabs that apply. `empty` shows in their place when there can be none. */
export function ResultTabs({ offered, empty }: { offered: readonly Tab[]; empty: ComponentChildren }) {
  const { tab, openError, study } = useWorkbench();
  const { available, shown } = useTabs(offered);
  useFollowModelTab(shown);
  const result =
    openError.value || study.value?.rowCount === 0 ? (
      empty
    ) : (
      <ShownTabs.Provider value={available}>
        {shown ? <Part key={shown} name={shown} /> : <div aria-busy="true" />}
      </ShownTabs.Provider>
    );
  if (available.length === 1) return <div class="lone-result">{result}</div>;
  return (
    <Tabs
      label="Results"
      options={available.map((name) => [name, parts[name].label] as const)}
      value={shown ?? available[0]}
      onChange={(next) => (tab.value = next)}
    >
      {result}
    </Tabs>
  );
}
