import * as v from "valibot";
import { conditionNames } from "../results/facts";
import { useChoice, useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { BlocksView } from "./BlocksView";
import { ImportanceView } from "./ImportanceView";
import { NumbersSwitch } from "./numbers";
import { ReductsView } from "./ReductsView";
import { SummaryView } from "./SummaryView";

const views = [
  ["summary", "Summary"],
  ["blocks", "Blocks"],
  ["reducts", "Reducts"],
  ["importance", "Importance"],
] as const;

/** What the conditions can tell apart, which of them can be spared, and how much each matters. */
export function AttributesTab() {
  const { study, openError, reopen } = useWorkbench();
  const view = useChoice("attributes.view", v.picklist(views.map(([id]) => id)));
  const picked = useChoice("attributes.columns", v.array(v.string()));
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  const all = conditionNames(study.value);
  // A textbook table has too few rows to tell a condition from chance, so it starts with its blocks.
  const offered = study.value.textbook ? views.slice(1) : views;
  const [shown] = offered.find(([id]) => id === view.value) ?? offered[0];

  function showBlocks(names: string[]) {
    picked.value = names.length === all.length ? undefined : names;
    view.value = "blocks";
  }
  return (
    <div class="stack">
      <div class="row attribute-views">
        <Segmented
          label="View of the attributes"
          options={offered}
          value={shown}
          onChange={(next) => (view.value = next)}
        />
        {(shown === "blocks" || shown === "reducts") && <NumbersSwitch study={study.value} />}
      </div>
      {shown === "summary" && (
        <SummaryView onBlocks={() => showBlocks(all)} onReducts={() => (view.value = "reducts")} />
      )}
      {shown === "blocks" && (
        <BlocksView
          all={all}
          names={all.filter((name) => picked.value?.includes(name) ?? true)}
          onPick={showBlocks}
        />
      )}
      {shown === "reducts" && <ReductsView all={all} onBlocks={showBlocks} />}
      {shown === "importance" && <ImportanceView onBlocks={showBlocks} />}
    </div>
  );
}
