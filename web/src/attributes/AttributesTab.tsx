import { conditionNames } from "../results/facts";
import { useKept } from "../results/useKept";
import { useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { BlocksView } from "./BlocksView";
import { ImportanceView } from "./ImportanceView";
import { ReductsView } from "./ReductsView";

const views = ["Blocks", "Reducts", "Importance"] as const;

/** What the conditions can tell apart, which of them can be spared, and how much each matters. */
export function AttributesTab() {
  const { study, openError, reopen } = useWorkbench();
  const view = useKept<(typeof views)[number]>("attributes view", "Blocks");
  const picked = useKept<string[] | undefined>("picked attributes", undefined);
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  const all = conditionNames(study.value);

  function showBlocks(names: string[]) {
    picked.value = names.length === all.length ? undefined : names;
    view.value = "Blocks";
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
      {view.value === "Blocks" && (
        <BlocksView
          all={all}
          names={all.filter((name) => picked.value?.includes(name) ?? true)}
          onPick={showBlocks}
        />
      )}
      {view.value === "Reducts" && <ReductsView all={all} onBlocks={showBlocks} />}
      {view.value === "Importance" && <ImportanceView onBlocks={showBlocks} />}
    </div>
  );
}
