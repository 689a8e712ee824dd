import packed from "#worker";
import type { Spawn } from "../worker/protocol";
import { unpack } from "./unpack";

let address: string | undefined;

export const spawn: Spawn = (onReply, onDeath) => {
  // A classic worker from a blob is the one kind that starts from file://, from another origin and in a sandboxed frame.
  address ??= URL.createObjectURL(new Blob([unpack(packed)], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = (event) => onReply(event.data);
  worker.onmessageerror = () => onDeath("its answer was too large to receive");
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message ?? "the page may not start workers");
  };
  return { post: (request) => worker.postMessage(request), setBusy() {}, end: () => worker.terminate() };
};

export const cores: number = globalThis.navigator?.hardwareConcurrency ?? 2;
