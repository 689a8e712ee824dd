import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { open, type Sheet } from "roughcut";
import { type Doc, tableOf } from "../document/document";
import { nextTask } from "../document/nextTask";
import { type LiveStudy, liveStudy } from "./liveStudy";

type Table = ReturnType<typeof tableOf>;

function sameOptions(a: Table, b: Table): boolean {
  return (Object.keys(a) as (keyof Table)[]).every((key) => key === "table" || a[key] === b[key]);
}

/** Whether one sheet is the other after an edit, rather than another table. */
function related(a: Sheet, b: Sheet): boolean {
  const names = new Set(a.columns.map(({ name }) => name));
  return 2 * b.columns.filter(({ name }) => names.has(name)).length >= b.columns.length;
}

/** Keeps a study open on the document's table, and opens it again whenever the past cases or the options change. */
export function createOpener(doc: ReadonlySignal<Doc>) {
  const attempts = signal(0);
  let previous: Table | undefined;
  const table = computed(() => {
    const next = tableOf(doc.value);
    if (!previous || previous.table !== next.table || !sameOptions(previous, next)) previous = next;
    return previous;
  });
  const request = computed(() => ({ table: table.value, attempt: attempts.value }));
  const latest = signal<LiveStudy & { table: Table }>();
  const settled = signal<{ request: { table: Table }; error?: Error }>();

  const stop = effect(() => {
    const asked = request.value;
    const kept = latest.peek();
    if (kept && sameOptions(kept.table, asked.table) && kept.follow(asked.table.table)) {
      latest.value = { ...kept, table: asked.table };
      settled.value = { request: asked };
      return;
    }
    const abort = new AbortController();
    // Drawing a large table, and copying it to a worker or back, are kept in separate tasks so that none is long.
    const opened = nextTask().then(() => open({ ...asked.table, signal: abort.signal }));
    opened.then(
      async (study) => {
        await nextTask();
        if (abort.signal.aborted) return study.close();
        const old = latest.peek();
        batch(() => {
          latest.value = { ...liveStudy(study, asked.table.table), table: asked.table };
          settled.value = { request: asked };
        });
        old?.study.close();
      },
      (error: Error) => {
        if (!abort.signal.aborted) settled.value = { request: asked, error };
      },
    );
    return () => abort.abort();
  });

  const shown = computed(() => {
    const last = latest.value;
    return last && related(last.table.table, table.value.table) ? last : undefined;
  });
  const opening = computed(() => settled.value?.request !== request.value);
  const openError = computed(() => {
    const last = settled.value;
    return last && related(last.request.table.table, table.value.table) ? last.error : undefined;
  });
  return {
    /** The last study that opened on this table. It is behind the document while `opening`, or after an `openError`. */
    study: computed(() => shown.value?.study),
    /** The sheet that `study` stands for. */
    studySheet: computed(() => shown.value?.table.table),
    /** The study, only while it matches the document. */
    currentStudy: computed(() => (opening.value || openError.value ? undefined : latest.value?.study)),
    opening,
    openError,
    reopen(): void {
      attempts.value++;
    },
    dispose(): void {
      stop();
      latest.peek()?.study.close();
    },
  };
}
