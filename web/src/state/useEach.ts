import { useMemo, useReducer } from "preact/hooks";
import type { CallOptions, Study } from "roughcut";
import { finishedOn } from "./finished";
import { useResult } from "./useResult";
import { useWorkbench } from "./workbench";

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: Error };

/**
 * Runs `compute` for one item after another, under one progress bar. `attempts` fills in as they finish, and one
 * that fails does not stop the rest. Each value is kept under the id `keep`, so it is there at once after another
 * tab, a cancelled run or a change to the other items, and while not `enabled`. Items and `deps` are plain data.
 */
export function useEach<Item, T>(
  items: Item[],
  compute: (item: Item, study: Study, call: CallOptions) => Promise<T>,
  deps: unknown[],
  { keep, enabled = true }: { keep: string; enabled?: boolean },
) {
  const current = useWorkbench().currentStudy.value;
  const keys = items.map((item) => JSON.stringify([item, deps]));
  const failures = useMemo(() => new Map<string, Attempt<T>>(), [current]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);

  const outcome = useResult(
    async (study, { signal, onProgress }) => {
      const finished = finishedOn<T>(study, keep);
      failures.clear();
      for (const [at, item] of items.entries()) {
        if (finished.find([keys[at]])) continue;
        const call = { signal, onProgress: (share: number) => onProgress((at + share) / items.length) };
        call.onProgress(0);
        try {
          finished.add([keys[at]], await compute(item, study, call));
        } catch (error) {
          if (!signal.aborted) failures.set(keys[at], { error: error as Error });
        }
        signal.throwIfAborted();
        redraw();
      }
    },
    [keys.join()],
    { enabled },
  );
  const attempts = keys.map((key): Attempt<T> | undefined => {
    const found = current && finishedOn<T>(current, keep).find([key]);
    return found ? { value: found.value } : failures.get(key);
  });
  return { outcome, attempts };
}
