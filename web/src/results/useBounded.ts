import { useEffect, useRef, useState } from "preact/hooks";
import type { Study } from "roughcut";
import type { Outcome } from "../state";

/** Work that nobody asked for ends as soon as its pace shows that it would take longer than this. */
const MAX_UNASKED_MS = 10_000;
/** How long the pace is watched before it is judged. The first moments go to starting workers. */
const WATCH_MS = 3000;

/** Unasked validation of a large table decides only about this many rows. */
const SAMPLE = 1000;

export const sampleOf = (study: Study): number | undefined =>
  study.rowCount > 2 * SAMPLE ? SAMPLE : undefined;

export interface Bounded {
  /** Set while the work waits to be asked for, with the time that it would take if its pace was seen. */
  waiting?: { ms?: number };
  run(): void;
}

/** Bounds work that the page starts by itself, by its measured cost. Once `run` asks for it, it goes to its end. */
export function useBounded(outcome: Outcome<unknown>): Bounded {
  const [stopped, setStopped] = useState<Bounded["waiting"]>();
  const asked = useRef(false);
  const { status, started, progress, cancel, retry } = outcome;

  useEffect(() => {
    if (status !== "working") return;
    setStopped(undefined);
    const isAsked = asked.current;
    asked.current = false;
    if (isAsked || started === undefined) return;
    const watch = setInterval(() => {
      const [spent, share = 0] = [performance.now() - started, progress.peek()];
      if ((share > 0 ? spent / share : spent) <= MAX_UNASKED_MS) return;
      setStopped({ ms: share > 0 ? spent / share : undefined });
      cancel();
    }, WATCH_MS);
    return () => clearInterval(watch);
  }, [status, started]);

  return {
    waiting: status === "cancelled" ? stopped : undefined,
    run() {
      asked.current = true;
      retry();
    },
  };
}
