import * as v from "valibot";
import { useChoice, useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { SideBySide } from "./SideBySide";
import { Validation } from "./Validation";

const views = [
  ["case", "On one case"],
  ["validation", "Cross-validation"],
] as const;

/** The methods against each other: on one case, and on every row of the table. */
export function CompareTab() {
  const { study, openError, reopen, newCase } = useWorkbench();
  const view = useChoice(
    "compare.view",
    v.picklist(views.map(([id]) => id)),
    newCase.value ? "case" : "validation",
  );
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  return (
    <div class="stack">
      <div>
        <Segmented
          label="Compare the methods"
          options={views}
          value={view.value}
          onChange={(next) => (view.value = next)}
        />
      </div>
      {view.value === "validation" ? <Validation study={study.value} /> : <SideBySide study={study.value} />}
    </div>
  );
}
