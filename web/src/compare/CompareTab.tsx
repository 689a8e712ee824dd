import { useKept } from "../results/useKept";
import { useWorkbench } from "../state";
import { ErrorNotice, Segmented } from "../ui";
import { SideBySide } from "./SideBySide";
import { Validation } from "./Validation";

const views = ["On the new case", "Cross-validation"] as const;

/** The methods against each other: on one case, and on every row of the table. */
export function CompareTab() {
  const { study, openError, reopen, newCase } = useWorkbench();
  const asked = useKept<(typeof views)[number] | undefined>("compare view", undefined);
  if (openError.value) return <ErrorNotice error={openError.value} onRetry={reopen} />;
  if (!study.value) return <div aria-busy="true" />;
  const view = asked.value ?? views[newCase.value ? 0 : 1];
  return (
    <div class="stack">
      <div>
        <Segmented
          label="Compare the methods"
          options={views}
          value={view}
          onChange={(next) => (asked.value = next)}
        />
      </div>
      {view === "Cross-validation" ? <Validation study={study.value} /> : <SideBySide study={study.value} />}
    </div>
  );
}
