/** The messages between the pool and a worker. A worker has one job at a time, so replies need no id. */

import type { ErrorDetail } from "../api/error";
import type { CodedTable } from "../coding/coded";

export interface JobRequest {
  job: string;
  args: unknown[];
  /** The study that the job works on, or that it opens. Its table comes along if this worker lacks it. */
  study?: number;
  table?: CodedTable;
}

export type Request = { start: WebAssembly.Module } | { close: number } | JobRequest;

export interface Failure {
  code: string;
  message: string;
  detail: ErrorDetail;
  /** Whether the worker can no longer be trusted, or should give its memory back. */
  fatal: boolean;
}

export type Reply = { progress: number } | { result: unknown } | { failure: Failure };

/** A worker as the pool sees it, in a browser or in Node. */
export interface Thread {
  post(request: Request): void;
  /** An idle worker does not keep Node running. */
  setBusy(busy: boolean): void;
  end(): void;
}

export type Spawn = (onReply: (reply: Reply) => void, onDeath: (reason: string) => void) => Thread;
