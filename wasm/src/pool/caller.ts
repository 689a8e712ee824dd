/** Typed calls to the jobs of one study: one at a time, or many spread over the workers. */

import { refuse } from "../api/options";
import type { CallOptions } from "../api/study";
import type { jobs } from "../session/jobs";
import { type PooledStudy, run } from "./pool";

/** Work that one worker finishes in this time is not worth starting another for. */
const JOIN_AFTER_MS = 25;

type Jobs = typeof jobs;
type Args<Job extends keyof Jobs> = Jobs[Job] extends (session: never, ...args: infer All) => unknown
  ? All
  : never;
type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** Splits a call's options into those for the job and those for the pool. */
export function splitOptions<T extends CallOptions>(options?: T): [Omit<T, keyof CallOptions>, CallOptions] {
  const { signal, onProgress, ...settings } = options ?? ({} as T);
  if (typeof (options ?? {}) !== "object") refuse("The options", options, "an object of settings by name");
  if (signal && !signal.addEventListener) refuse("signal", signal, "an AbortController's signal");
  if (onProgress && typeof onProgress !== "function") refuse("onProgress", onProgress, "a function");
  return [settings, { signal, onProgress }];
}

export class Caller {
  constructor(
    private readonly study: PooledStudy,
    /** The most workers that one call may use. */
    readonly workers: number,
  ) {}

  async call<Job extends keyof Jobs>(job: Job, args: Args<Job>, options: CallOptions): Promise<Result<Job>> {
    const result = (await run(job, args, options, this.study)) as Result<Job>;
    options.onProgress?.(1);
    return result;
  }

  /** Runs the job once for each list of arguments, and gives the results in that order. */
  async spread<Job extends keyof Jobs>(
    job: Job,
    parts: Args<Job>[],
    options: CallOptions,
  ): Promise<Result<Job>[]> {
    const results: Result<Job>[] = [];
    const shares = parts.map(() => 0);
    const failed = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, failed.signal]) : failed.signal;
    let next = 0;
    let done = 0;
    const takeParts = async (): Promise<void> => {
      while (next < parts.length) {
        const part = next++;
        const onProgress = (share: number): void => {
          done += share - shares[part];
          shares[part] = share;
          options.onProgress?.(Math.min(1, done / parts.length));
        };
        results[part] = await this.call(job, parts[part], { signal, onProgress });
      }
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const first = takeParts();
      await Promise.race([first, new Promise((wake) => (timer = setTimeout(wake, JOIN_AFTER_MS)))]);
      await Promise.all([first, ...Array.from({ length: this.workers - 1 }, takeParts)]);
    } finally {
      clearTimeout(timer);
      failed.abort();
    }
    return results;
  }
}
