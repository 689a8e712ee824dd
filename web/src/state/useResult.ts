import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CallOptions, Study } from "roughcut";
import { finishedOn } from "./finished";
import { useWorkbench } from "./workbench";

export interface Outcome<T> {
  /** The last result, with the study that it came from. Only while `status` is "current" does it match the inputs. */
  last?: { value: T; study: Study };
  /** The result, only while it is current. */
  value?: T;
  status: "current" | "working" | "failed" | "cancelled" | "idle";
  error?: Error;
  /** From 0 to 1, once the work reports any. */
  progress: ReadonlySignal<number | undefined>;
  /** When the present attempt began, by `performance.now()`. Absent until the study is open. */
  started?: number;
  cancel(): void;
  retry(): void;
}

interface Settled<T> {
  key?: object;
  last?: Outcome<T>["last"];
  error?: Error;
  cancelled?: boolean;
}

/**
 * Runs `compute` on the current study, again whenever the study or `deps` change, and aborts the call it replaces.
 * Given an id to `keep` them under, finished results are there at once whenever their `deps` come back, even after
 * another tab was shown or while not `enabled`.
 */
export function useResult<T>(
  compute: (study: Study, call: Required<CallOptions>) => Promise<T>,
  deps: unknown[],
  { enabled = true, keep }: { enabled?: boolean; keep?: string } = {},
): Outcome<T> {
  const workbench = useWorkbench();
  const study = workbench.currentStudy.value;
  const openError = workbench.openError.value;
  const progress = useSignal<number>();
  const [attempt, setAttempt] = useState(0);
  const [latest, setSettled] = useState<Settled<T>>({});
  const key = useMemo(() => new AbortController(), [study, enabled, attempt, ...deps]);
  const started = useMemo(() => study && performance.now(), [key]);
  const finished = study && keep !== undefined ? finishedOn<T>(study, keep) : undefined;
  const kept = useMemo((): Settled<T> | undefined => {
    const found = finished?.find(deps);
    return study && found && { key, last: { value: found.value, study } };
  }, [key]);
  const settled = kept ?? latest;

  useLayoutEffect(() => {
    if (kept) return setSettled(kept);
    if (!study || !enabled) return;
    const { signal } = key;
    progress.value = undefined;
    const onProgress = (share: number) => {
      if (!signal.aborted) progress.value = share;
    };
    const run = async () => compute(study, { signal, onProgress });
    run().then(
      (value) => {
        if (signal.aborted) return;
        finished?.add(deps, value);
        setSettled({ key, last: { value, study } });
      },
      (error: Error) => signal.aborted || setSettled({ key, error }),
    );
    return () => key.abort();
  }, [key]);

  const mine = settled.key === key;
  const error = openError ?? (mine ? settled.error : undefined);
  let status: Outcome<T>["status"] = "working";
  if (!enabled && !kept) status = "idle";
  else if (error) status = "failed";
  else if (mine) status = settled.cancelled ? "cancelled" : "current";

  return {
    last: settled.last,
    value: status === "current" ? settled.last?.value : undefined,
    status,
    error,
    progress,
    started,
    cancel() {
      key.abort();
      setSettled({ key, last: settled.last, cancelled: true });
    },
    retry() {
      if (openError) workbench.reopen();
      setAttempt(attempt + 1);
    },
  };
}
