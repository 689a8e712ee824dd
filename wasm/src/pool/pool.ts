/**
 * The workers that every study of a page or process shares. A study's coded table is kept on this side too, so
 * that any worker can take it up: that is how work spreads, and how a study outlives a cancelled or dead worker.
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
const MOST_WORKERS = parallelism + 1;
/** Ending a worker is the only way to stop it. A job about to finish is cheaper to wait for. */
const CANCEL_GRACE_MS = 100;
/** WebAssembly memory never shrinks, so workers with no table left are ended. */
const IDLE_MS = 5000;

/** A study as the pool knows it. */
export interface Tenant {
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
  tenant?: Tenant;
  onProgress?: (share: number) => void;
  /** Only the first call counts. */
  settle(outcome: { result: unknown } | { error: unknown }): void;
}

interface Slot {
  thread: Thread;
  tenants: Set<Tenant>;
  task?: Task;
  timer?: ReturnType<typeof setTimeout>;
}

const slots = new Set<Slot>();
const waiting = new Set<Task>();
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

function rest(slot: Slot): void {
  clearTimeout(slot.timer);
  slot.task = undefined;
  slot.thread.setBusy(false);
  if (slot.tenants.size === 0) retireAfter(slot, IDLE_MS);
}

function receive(slot: Slot, reply: Reply): void {
  const { task } = slot;
  if (!task || !slots.has(slot)) return;
  if ("progress" in reply) {
    task.onProgress?.(reply.progress);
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
    rest(slot);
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
    tenants: new Set(),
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

function slotFor({ tenant }: Task): Slot | undefined {
  const holders = [...slots].filter((slot) => tenant && slot.tenants.has(tenant));
  const ready = holders.find((slot) => !slot.task);
  if (ready || (tenant && holders.length >= tenant.copies)) return ready;
  return [...slots].find((slot) => !slot.task) ?? (slots.size < MOST_WORKERS ? addSlot() : undefined);
}

function start(slot: Slot, task: Task): void {
  const { job, args, tenant } = task;
  const table = tenant && !slot.tenants.has(tenant) ? tenant.table : undefined;
  try {
    slot.thread.post({ job, args, study: tenant?.id, table });
  } catch (error) {
    task.settle({ error: new RoughcutError("bad-option", `Pass plain data only: ${String(error)}`) });
    rest(slot);
    return;
  }
  clearTimeout(slot.timer);
  slot.task = task;
  slot.thread.setBusy(true);
  if (tenant) slot.tenants.add(tenant);
}

function dispatch(): void {
  for (const task of waiting) {
    try {
      const slot = slotFor(task);
      if (!slot) continue;
      start(slot, task);
    } catch (error) {
      task.settle({ error: workerDied(String(error)) });
    }
    waiting.delete(task);
  }
}

function abandon(task: Task, error: RoughcutError): void {
  task.settle({ error });
  task.onProgress = undefined;
  waiting.delete(task);
  for (const slot of slots) if (slot.task === task) retireAfter(slot, CANCEL_GRACE_MS);
}

/** Runs a job of session/jobs.ts in some worker. */
export async function run(
  job: string,
  args: unknown[],
  options: CallOptions,
  tenant?: Tenant,
): Promise<unknown> {
  const { signal, onProgress } = options;
  module ??= await coreModule();
  if (tenant?.closed) throw closed();
  if (signal?.aborted) throw cancelled();
  return new Promise((resolve, reject) => {
    const onAbort = (): void => abandon(task, cancelled());
    const task: Task = {
      job,
      args,
      tenant,
      onProgress,
      settle(outcome) {
        signal?.removeEventListener("abort", onAbort);
        if ("result" in outcome) resolve(outcome.result);
        else reject(outcome.error);
      },
    };
    signal?.addEventListener("abort", onAbort);
    waiting.add(task);
    dispatch();
  });
}

/** Ends a study's calls and frees its table in every worker. */
export function evict(tenant: Tenant): void {
  tenant.closed = true;
  tenant.table = undefined;
  for (const task of [...waiting, ...[...slots].map((slot) => slot.task)]) {
    if (task?.tenant === tenant) abandon(task, closed());
  }
  for (const slot of slots) {
    if (!slot.tenants.delete(tenant)) continue;
    slot.thread.post({ close: tenant.id });
    if (!slot.task) rest(slot);
  }
}
