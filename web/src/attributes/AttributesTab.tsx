import { isOrdered, type Study } from "roughcut";
import * as v from "valibot";
import { conditionNames } from "../results/facts";
import { DirectionsOffer } from "../results/ProposeDirections";
import { useChoice, useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { BlocksView } from "./BlocksView";
import { ConesView } from "./dominance/ConesView";
import { CriteriaReducts } from "./dominance/CriteriaReducts";
import { DominanceView } from "./dominance/DominanceView";
import { ImportanceView } from "./ImportanceView";
import { NumbersSwitch } from "./numbers";
import { ReductsView } from "./ReductsView";
import { SummaryView } from "./SummaryView";

const views = [
  ["dominance", "Dominance"],
  ["cones", "Cones"],
  ["summary", "Summary"],
  ["blocks", "Blocks"],
  ["reducts", "Reducts"],
  ["importance", "Importance"],
] as const;

function applies(view: (typeof views)[number][0], study: Study): boolean {
  if (view === "dominance" || view === "cones") return isOrdered(study);
  // A textbook table has too few rows to tell a condition from chance, so it starts with its blocks.
  return view !== "summary" || !(study.textbook || isOrdered(study));
}

/** What the conditions can tell apart, which of them can be spared, and how much each matters. */
export function AttributesTab() {
  const { study, openError, reopen, selectedRow } = useWorkbench();
  const view = useChoice("attributes.view", v.picklist(views.map(([id]) => id)));
  const picked = useChoice("attributes.columns", v.array(v.string()));
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  const all = conditionNames(study.value);
  const ordered = isOrdered(study.value);
  const offered = views.filter(([id]) => study.value && applies(id, study.value));
  const [shown] = offered.find(([id]) => id === view.value) ?? offered[0];

  function showBlocks(names: string[]) {
    picked.value = names.length === all.length ? undefined : names;
    view.value = "blocks";
  }
  function showCones(row: number) {
    selectedRow.value = row;
    view.value = "cones";
  }
  return (
    <div class="stack">
      <DirectionsOffer />
      <div class="row attribute-views">
        <Segmented
          label="View of the attributes"
          options={offered}
          value={shown}
          onChange={(next) => (view.value = next)}
        />
        {(shown === "blocks" || (shown === "reducts" && !ordered)) && <NumbersSwitch study={study.value} />}
      </div>
      {shown === "dominance" && <DominanceView onCones={showCones} />}
      {shown === "cones" && <ConesView study={study.value} />}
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
      {shown === "reducts" &&
        (ordered ? <CriteriaReducts all={all} /> : <ReductsView all={all} onBlocks={showBlocks} />)}
      {shown === "importance" && <ImportanceView onBlocks={showBlocks} />}
    </div>
  );
}
