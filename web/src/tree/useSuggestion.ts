import { useState } from "preact/hooks";
import type { Study } from "roughcut";
import { useResult, useWorkbench } from "../state";

/** Has the study suggest a tree for the decision. A request lapses if the table changes before it is answered. */
export function useSuggestion(write: (outline: string) => void) {
  const { currentStudy, say, undo } = useWorkbench();
  const [asked, setAsked] = useState<{ study?: Study }>();
  const outcome = useResult(
    async (study, call) => {
      const outline = await study.suggestTree(call);
      if (call.signal.aborted) return;
      setAsked(undefined);
      if (!/^\s+\S/m.test(outline)) return say("No decisions are alike enough to group.");
      write(outline);
      say("Grouped the decisions that the conditions tell apart least. Rename the groups as you like.", {
        action: { label: "Undo", run: undo },
      });
    },
    [asked],
    { enabled: asked !== undefined && asked.study === currentStudy.value },
  );
  return { outcome, ask: () => setAsked({ study: currentStudy.value }) };
}
