/** The stopwatch that runs inside the page, so that no time includes the round trip from Playwright. */

/**
 * @typedef {object} Stopwatch
 * @property {(event: string) => void} startAt Times from the next event of this type.
 * @property {Promise<number>} seconds Until the tab's new headline was painted. At first, from the page's navigation.
 * @property {() => number} longestTask In seconds, since the start. 0 when none took over 50 ms.
 */

/** @typedef {Window & { stopwatch: Stopwatch }} Watched */

/** Sets `window.stopwatch`. Playwright sends its source to the page, so it uses nothing outside itself. */
export function installStopwatch() {
  let start = 0;
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

  function isShown() {
    const headline = document.querySelector('[data-part="results"] [role="tabpanel"] h2');
    return !!headline && !headline.closest('[aria-busy="true"]');
  }

  /** @type {() => Promise<number>} */
  const nextResult = () =>
    new Promise((resolve, reject) => {
      let waited = false;
      const observer = new MutationObserver(() => {
        const failure = document.querySelector('.notice[role="alert"]');
        if (failure) reject(new Error(`The page says: ${failure.textContent}`));
        const shown = isShown();
        waited ||= !shown;
        if (!waited || !shown) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
      });
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    });

  /** @type {Stopwatch} */
  const stopwatch = {
    seconds: nextResult(),
    startAt(type) {
      /** @type {(event: Event) => void} */
      const begin = (event) => {
        start = event.timeStamp;
      };
      addEventListener(type, begin, { capture: true, once: true });
      stopwatch.seconds = nextResult();
    },
    longestTask() {
      const since = tasks.filter((task) => task.startTime + task.duration > start);
      return Math.max(0, ...since.map((task) => task.duration)) / 1000;
    },
  };
  Object.assign(window, { stopwatch });
}
