import * as v from "valibot";
import { conditionNames } from "../results/facts";
import { useChoice, useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { BlocksView } from "./BlocksView";
import { ImportanceView } from "./ImportanceView";
import { ReductsView } from "./ReductsView";

const views = [
  ["blocks", "Blocks"],
  ["reducts", "Reducts"],
  ["importance", "Importance"],
] as const;

/** What the conditions can tell apart, which of them can be spared, and how much each matters. */
export function AttributesTab() {
  const { study, openError, reopen } = useWorkbench();
  const view = useChoice("attributes.view", v.picklist(views.map(([id]) => id)), "blocks");
  const picked = useChoice("attributes.columns", v.array(v.string()));
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  const all = conditionNames(study.value);

  function showBlocks(names: string[]) {
    picked.value = names.length === all.length ? undefined : names;
    view.value = "blocks";
  }
  return (
    <div class="stack">
      <div>
        <Segmented
          label="View of the attributes"
          options={views}
          value={view.value}
          onChange={(next) => (view.value = next)}
        />
      </div>
      {view.value === "blocks" && (
        <BlocksView
          all={all}
          names={all.filter((name) => picked.value?.includes(name) ?? true)}
          onPick={showBlocks}
        />
      )}
      {view.value === "reducts" && <ReductsView all={all} onBlocks={showBlocks} />}
      {view.value === "importance" && <ImportanceView onBlocks={showBlocks} />}
    </div>
  );
}
