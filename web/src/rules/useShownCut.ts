import { useLayoutEffect } from "preact/hooks";
import { type CutOverlay, useWorkbench } from "../state";

/** Has the tree draw the cut that `make` gives, if it gives one, for as long as the caller is shown. */
export function useShownCut(make: () => CutOverlay | undefined, deps: unknown[]): void {
  const { cut } = useWorkbench();
  useLayoutEffect(() => {
    const overlay = make();
    if (!overlay) return;
    cut.value = overlay;
    return () => {
      if (cut.peek() === overlay) cut.value = undefined;
    };
  }, deps);
}
