import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the page is being printed, for views that draw only what is scrolled into sight. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    addEventListener("beforeprint", () => setPrinting(true), { signal: stop.signal });
    addEventListener("afterprint", () => setPrinting(false), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return printing;
}
