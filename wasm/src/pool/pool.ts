/**
 * The workers that every study of a page or process shares. A study's coded table is kept on this side too, so
 * that any worker can take it up: that is how work spreads, and how a study outlives a cancelled or dead worker.
 *
 * A call becomes a `Task`, and waits in its study's queue. `dispatch` runs whenever a task arrives or a worker comes
 * free, and sends the table along to a worker that lacks it. Invariant: a worker runs one task at a time, and at most
 * `copies` workers hold a study's table.
 */

import { cores, spawn } from "#spawn";
import { RoughcutError } from "../api/error";
import type { CallOptions } from "../api/study";
import type { CodedTable } from "../coding/coded";
import type { Reply, Thread } from "../worker/protocol";
import { coreModule } from "./module";

/** How many workers one call spreads over by default. */
export const parallelism = Math.min(cores, 8);
/** One more, so that a quick call never waits behind a long one. */
const MAX_WORKERS = parallelism + 1;
/** Ending a worker is the only way to stop it. A job about to finish is cheaper to wait for. */
const CANCEL_GRACE_MS = 100;
/** WebAssembly memory never shrinks, so workers with no table left are ended. */
const IDLE_MS = 5000;

/** A study as the pool knows it. */
export interface PooledStudy {
  readonly id: number;
  /** The most workers that may hold its table at once. */
  copies: number;
  /** Absent while it is being opened. */
  table?: CodedTable;
  closed?: boolean;
}

interface Task {
  job: string;
  args: unknown[];
  study?: PooledStudy;
  onProgress?: (share: number) => void;
  /** Only the first call counts. */
  settle(outcome: { result: unknown } | { error: unknown }): void;
}

/** A worker, the studies whose tables it holds, and the task that it is running. */
interface Slot {
  thread: Thread;
  studies: Set<PooledStudy>;
  task?: Task;
  timer?: ReturnType<typeof setTimeout>;
}

const slots = new Set<Slot>();
/** A queue for each study, so that a study whose workers are all busy is passed over in one step. */
const waiting = new Map<PooledStudy | undefined, Set<Task>>();
let module: WebAssembly.Module;

const cancelled = (): RoughcutError => new RoughcutError("cancelled", "The work was cancelled.");
const closed = (): RoughcutError =>
  new RoughcutError("closed", "This study is closed. Open the table again.");

function retire(slot: Slot): void {
  clearTimeout(slot.timer);
  slots.delete(slot);
  slot.thread.end();
  dispatch();
}

function retireAfter(slot: Slot, milliseconds: number): void {
  clearTimeout(slot.timer);
  slot.timer = setTimeout(() => retire(slot), milliseconds);
  slot.timer.unref?.();
}

function markIdle(slot: Slot): void {
  clearTimeout(slot.timer);
  slot.task = undefined;
  slot.thread.setBusy(false);
  if (slot.studies.size === 0) retireAfter(slot, IDLE_MS);
}

function receive(slot: Slot, reply: Reply): void {
  const { task } = slot;
  if (!task || !slots.has(slot)) return;
  if ("progress" in reply) {
    try {
      task.onProgress?.(reply.progress);
    } catch (error) {
      abandon(task, error);
    }
    return;
  }
  if ("result" in reply) {
    task.settle(reply);
  } else {
    const { code, message, detail } = reply.failure;
    task.settle({ error: new RoughcutError(code, message, detail) });
  }
  if ("failure" in reply && reply.failure.fatal) {
    retire(slot);
  } else {
    markIdle(slot);
    dispatch();
  }
}

function workerDied(reason: string): RoughcutError {
  return new RoughcutError(
    "worker",
    `The engine's worker stopped (${reason}). Your table is unchanged: try again.`,
  );
}

function addSlot(): Slot {
  const slot: Slot = {
    studies: new Set(),
    thread: spawn(
      (reply) => receive(slot, reply),
      (reason) => {
        if (!slots.has(slot)) return;
        slot.task?.settle({ error: workerDied(reason) });
        retire(slot);
      },
    ),
  };
  slots.add(slot);
  slot.thread.post({ start: module });
  return slot;
}

/** Frees a worker's copy of a study's table. */
function release(slot: Slot, study: PooledStudy): void {
  if (!slot.studies.delete(study)) return;
  slot.thread.post({ close: study.id });
  if (!slot.task) markIdle(slot);
}

/**
 * An idle worker that holds the study's table, or else any idle or new one. A study that may make no more copies waits
 * while its own calls occupy them all; but a copy in a worker that another study keeps busy is moved.
 */
function slotFor(study?: PooledStudy): Slot | undefined {
  const holders = [...slots].filter((slot) => study && slot.studies.has(study));
  const ready = holders.find((slot) => !slot.task);
  if (ready) return ready;
  const full = study && holders.length >= study.copies;
  const blocked = holders.find((slot) => slot.task?.study !== study);
  if (full && !blocked) return undefined;
  const free = [...slots].find((slot) => !slot.task) ?? (slots.size < MAX_WORKERS ? addSlot() : undefined);
  if (free && full && blocked) release(blocked, study);
  return free;
}

function start(slot: Slot, task: Task): void {
  const { job, args, study } = task;
  const table = study && !slot.studies.has(study) ? study.table : undefined;
  try {
    slot.thread.post({ job, args, study: study?.id, table });
  } catch (error) {
    task.settle({ error: new RoughcutError("bad-option", `Pass plain data only: ${String(error)}`) });
    markIdle(slot);
    return;
  }
  clearTimeout(slot.timer);
  slot.task = task;
  slot.thread.setBusy(true);
  if (study) slot.studies.add(study);
}

/** Starts each study's calls in order. A study that got a worker goes to the back, so that none starves the others. */
function dispatch(): void {
  for (const [study, queue] of [...waiting]) {
    for (const task of queue) {
      try {
        const slot = slotFor(study);
        if (!slot) break;
        start(slot, task);
      } catch (error) {
        task.settle({ error: workerDied(String(error)) });
      }
      queue.delete(task);
      waiting.delete(study);
      if (queue.size > 0) waiting.set(study, queue);
    }
  }
}

/** Rejects a task at once. Its worker, if it has one, is ended unless it finishes within the grace period. */
function abandon(task: Task, error: unknown): void {
  task.settle({ error });
  task.onProgress = undefined;
  waiting.get(task.study)?.delete(task);
  for (const slot of slots) if (slot.task === task) retireAfter(slot, CANCEL_GRACE_MS);
}

/** Runs a job of session/jobs.ts in some worker. */
export async function run(
  job: string,
  args: unknown[],
  options: CallOptions,
  study?: PooledStudy,
): Promise<unknown> {
  const { signal, onProgress } = options;
  module ??= await coreModule();
  if (study?.closed) throw closed();
  if (signal?.aborted) throw cancelled();
  return new Promise((resolve, reject) => {
    const onAbort = (): void => abandon(task, cancelled());
    const task: Task = {
      job,
      args,
      study,
      onProgress,
      settle(outcome) {
        signal?.removeEventListener("abort", onAbort);
        if ("result" in outcome) resolve(outcome.result);
        else reject(outcome.error);
      },
    };
    signal?.addEventListener("abort", onAbort);
    waiting.set(study, (waiting.get(study) ?? new Set<Task>()).add(task));
    dispatch();
  });
}

/** Ends a study's calls and frees its table in every worker. */
export function closeStudy(study: PooledStudy): void {
  study.closed = true;
  study.table = undefined;
  for (const task of [...(waiting.get(study) ?? []), ...[...slots].map((slot) => slot.task)]) {
    if (task?.study === study) abandon(task, closed());
  }
  waiting.delete(study);
  for (const slot of slots) release(slot, study);
}
