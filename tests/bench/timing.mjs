/** How a job is timed: on a fresh study each run, again and again for a while, by the median. */

import { open, RoughcutError } from "roughcut";

const SHORT_JOB_RUNS = 4;

/**
 * @typedef {object} Limits
 * @property {number} repeatFor Seconds after which no further run starts.
 * @property {number} cap Seconds after which a run is cancelled.
 * @property {number} [leastRuns]
 */

/**
 * @template T
 * @typedef {import("./markdown.mjs").Time & { result?: T }} Timed
 */

/**
 * @template T
 * @typedef {(study: import("roughcut").Study, control: { signal: AbortSignal }) => Promise<T>} Job
 */

/**
 * The median of the runs, less the first third, which warm the JIT.
 * @param {number[]} runs
 * @returns {number}
 */
export function typical(runs) {
  const warm = runs.length > 1 ? runs.slice(Math.ceil(runs.length / 3)) : [...runs];
  warm.sort((a, b) => a - b);
  return (warm[(warm.length - 1) >> 1] + warm[warm.length >> 1]) / 2;
}

/**
 * @template T
 * @param {(control: { signal: AbortSignal }) => Promise<T>} work
 * @param {number} cap
 * @returns {Promise<Timed<T>>}
 */
export async function timeOnce(work, cap) {
  const signal = AbortSignal.timeout(1000 * cap);
  const start = performance.now();
  try {
    const result = await work({ signal });
    return { seconds: (performance.now() - start) / 1000, result };
  } catch (error) {
    if (error instanceof RoughcutError && error.code === "cancelled")
      return { seconds: cap, cancelled: true };
    throw error;
  }
}

/**
 * @template T
 * @param {() => Promise<Timed<T>>} run
 * @param {Omit<Limits, "cap">} limits
 * @returns {Promise<Timed<T>>}
 */
export async function repeat(run, { repeatFor, leastRuns = 1 }) {
  const end = performance.now() + 1000 * repeatFor;
  const runs = [];
  for (;;) {
    const timed = await run();
    if (timed.cancelled) return timed;
    runs.push(timed.seconds);
    // Opening a long table may use up the time before a short job has run twice.
    const wanted = Math.max(leastRuns, timed.seconds < repeatFor / 4 ? SHORT_JOB_RUNS : 1);
    if (runs.length >= wanted && performance.now() >= end) return { ...timed, seconds: typical(runs) };
  }
}

/**
 * Times a job, apart from opening the study that it runs on.
 * @template T
 * @param {import("./tables.mjs").Table} table
 * @param {Job<T>} job
 * @param {Limits} limits
 * @param {number} [workers]
 * @returns {Promise<Timed<T>>}
 */
export function timeJob({ sheet, options }, job, limits, workers = 1) {
  return repeat(async () => {
    const study = await open({ table: sheet, ...options, workers });
    try {
      return await timeOnce((control) => job(study, control), limits.cap);
    } finally {
      study.close();
    }
  }, limits);
}

/**
 * @param {import("roughcut").OpenOptions} options
 * @param {Limits} limits
 * @returns {Promise<Timed<void>>}
 */
export function timeOpen(options, limits) {
  /** @type {(control: { signal: AbortSignal }) => Promise<void>} */
  const openAndClose = async (control) => (await open({ ...options, ...control, workers: 1 })).close();
  return repeat(() => timeOnce(openAndClose, limits.cap), limits);
}
