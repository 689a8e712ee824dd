/** Lets the browser draw and take input. Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(0);
  }).finally(() => port1.close());
}
