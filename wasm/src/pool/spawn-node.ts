import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import packed from "#worker";
import type { Spawn } from "../worker/protocol";
import { unpack } from "./unpack";

let source: string | undefined;

export const spawn: Spawn = (onReply, onDeath) => {
  source ??= new TextDecoder().decode(unpack(packed));
  // Started from its source, the worker needs no file that a bundler could leave behind.
  // The host's own flags, such as --input-type, do not apply to it.
  const worker = new Worker(source, { eval: true, execArgv: [] });
  worker.on("message", onReply);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(`exit code ${code}`));
  return {
    post: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

export const cores: number = availableParallelism();
