import { useEffect, useMemo } from "preact/hooks";
import { ruleSettingsOf } from "../methods";
import { type CutOverlay, useResult, useWorkbench } from "../state";
import type { Editor } from "./useEditor";

/** The cut that the Rules tab has found; or, when that is closed and the cut is `wanted`, one searched for here. */
export function useCut(editor: Editor, wanted: boolean): CutOverlay | undefined {
  const { cut, inForce, study } = useWorkbench();
  const settings = study.value && ruleSettingsOf(inForce.value, study.value);
  const isDecision = editor.column.role === "decision";
  const given = isDecision ? cut.value : undefined;
  const { value } = useResult(
    (now, call) => now.levelSearch({ ...settings, ...call }),
    [JSON.stringify(settings)],
    {
      enabled: wanted && isDecision && !given,
    },
  );
  const own = useMemo(() => (value?.steps.length ? { concepts: value.cut, steps: [] } : undefined), [value]);
  useEffect(() => {
    if (given?.focus !== undefined) editor.selection.reveal(given.focus, false);
  }, [given?.focus]);
  return editor.counted && !editor.naming ? (given ?? own) : undefined;
}
