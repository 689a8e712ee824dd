import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Spawn } from "../worker/protocol";

const workerFile = "./node-worker.js";

export const spawn: Spawn = (onReply, onDeath) => {
  // The host's own flags, such as --input-type, do not apply to this file.
  const worker = new Worker(new URL(workerFile, import.meta.url), { execArgv: [] });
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
