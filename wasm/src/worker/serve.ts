/** What runs inside a worker: it holds the open tables, and answers one request after another. */

import { RoughcutError } from "../api/error";
import { type Core, startCore } from "../session/core";
import { jobs, openSource, plainJobs } from "../session/jobs";
import { checkHasDecision } from "../session/no-decision";
import { Session } from "../session/session";
import type { Failure, JobRequest, Reply, Request } from "./protocol";

const PROGRESS_EVERY_MS = 50;

type AnyJob = (...args: unknown[]) => unknown;

function failureOf(error: unknown): Failure {
  const outOfMemory =
    (error instanceof RoughcutError && error.code === "out-of-memory") ||
    (error instanceof RangeError && /alloc|memory|length/i.test(error.message));
  if (outOfMemory) {
    const message = "The engine ran out of memory. Use fewer rows or columns, or ask for fewer results.";
    return { code: "out-of-memory", message, detail: {}, fatal: true };
  }
  if (error instanceof RoughcutError) {
    return { code: error.code, message: error.message, detail: error.detail, fatal: false };
  }
  const message = `The engine failed (${String(error)}). Your table is unchanged: try again, and report this if it recurs.`;
  return { code: "internal", message, detail: {}, fatal: true };
}

/** Returns the function that takes the worker's incoming messages. */
export function serve(reply: (message: Reply) => void): (request: Request) => void {
  const sessions = new Map<number, Session>();
  let starting: Promise<Core>;
  let lastProgress = 0;

  function onProgress(progress: number): void {
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    reply({ progress });
  }

  async function perform({ job, args, study, table }: JobRequest): Promise<unknown> {
    if (study === undefined) return (plainJobs[job as keyof typeof plainJobs] as AnyJob)(...args);
    const core = await starting;
    lastProgress = performance.now();
    if (job === "open") {
      const coding = await (openSource as (...args: unknown[]) => ReturnType<typeof openSource>)(
        core,
        ...args,
      );
      sessions.set(study, new Session(core, coding.table));
      return coding;
    }
    if (table) sessions.set(study, new Session(core, table));
    const session = sessions.get(study);
    if (session) checkHasDecision(session.table, job);
    return (jobs[job as keyof typeof jobs] as AnyJob)(session, ...args);
  }

  async function handle(request: Request): Promise<void> {
    if ("start" in request) {
      starting = startCore(request.start, onProgress);
    } else if ("close" in request) {
      sessions.get(request.close)?.close();
      sessions.delete(request.close);
    } else {
      try {
        reply({ result: await perform(request) });
      } catch (error) {
        reply({ failure: failureOf(error) });
      }
    }
  }

  let queue = Promise.resolve();
  return (request) => {
    queue = queue.then(() => handle(request));
  };
}
