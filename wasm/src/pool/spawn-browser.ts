// An inline classic worker is the one kind that starts from file://, from another origin and in a sandboxed frame.
import EngineWorker from "../worker/browser?worker&inline";
import type { Spawn } from "../worker/protocol";

export const spawn: Spawn = (onReply, onDeath) => {
  const worker = new EngineWorker();
  worker.onmessage = (event) => onReply(event.data);
  worker.onmessageerror = () => onDeath("its answer was too large to receive");
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message ?? "the page may not start workers");
  };
  return { post: (request) => worker.postMessage(request), setBusy() {}, end: () => worker.terminate() };
};

export const cores: number = globalThis.navigator?.hardwareConcurrency ?? 2;
