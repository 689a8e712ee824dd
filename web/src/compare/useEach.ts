import { useState } from "preact/hooks";
import type { CallOptions, Study } from "roughcut";
import { useResult, useWorkbench } from "../state";

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: Error };

/**
 * Runs `compute` for one item after another, under one progress bar. `attempts` fills in as they finish, and one
 * that fails does not stop the rest. Items must be plain data: the work starts again when they change.
 */
export function useEach<Item, T>(
  items: Item[],
  compute: (item: Item, study: Study, call: CallOptions) => Promise<T>,
  deps: unknown[],
  enabled = true,
) {
  const current = useWorkbench().currentStudy.value;
  const key = JSON.stringify([items, deps]);
  const [done, setDone] = useState<{ key: string; study: Study; attempts: Attempt<T>[] }>();

  const outcome = useResult(
    async (study, { signal, onProgress }) => {
      let attempts: Attempt<T>[] = [];
      for (const [at, item] of items.entries()) {
        const call = { signal, onProgress: (share: number) => onProgress((at + share) / items.length) };
        call.onProgress(0);
        const attempt = await compute(item, study, call).then(
          (value) => ({ value }),
          (error: Error) => ({ error }),
        );
        signal.throwIfAborted();
        attempts = [...attempts, attempt];
        setDone({ key, study, attempts });
      }
    },
    [key],
    { enabled },
  );
  const attempts = enabled && done?.key === key && done.study === current ? done.attempts : [];
  return { outcome, attempts: attempts as (Attempt<T> | undefined)[] };
}
