import { useEffect, useMemo } from "preact/hooks";
import { type CutOverlay, useResult, useWorkbench } from "../state";
import type { Editor } from "./useEditor";

/** The cut that the Rules tab has found; or, when that is closed and the cut is `wanted`, one searched for here. */
export function useCut(editor: Editor, wanted: boolean): CutOverlay | undefined {
  const { cut, doc } = useWorkbench();
  const settings = doc.value.rules;
  const isDecision = editor.column.role === "decision";
  const given = isDecision ? cut.value : undefined;
  const { value } = useResult((study, call) => study.levelSearch({ ...settings, ...call }), [settings], {
    enabled: wanted && isDecision && !given,
  });
  const own = useMemo(() => value && { concepts: value.cut, steps: [] }, [value]);
  useEffect(() => {
    if (given?.focus !== undefined) editor.selection.reveal(given.focus, false);
  }, [given?.focus]);
  return editor.counted && !editor.naming ? (given ?? own) : undefined;
}
