import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Guesses, guessesFor, open, type Sheet, tableOf, unguessed } from "roughcut";
import type { Doc } from "../document/document";
import { nextTask } from "../document/nextTask";
import { type LiveStudy, liveStudy } from "./liveStudy";

/** All that a study is opened from. Tables with one `key` have the same options. */
interface Table {
  options: ReturnType<typeof tableOf>;
  key: string;
}

function tableIn(doc: Doc): Table {
  const options = tableOf(doc);
  return { options, key: JSON.stringify([{ ...options, table: undefined }, unguessed(doc)]) };
}

const sameTable = (a: Table, b: Table) => a.options.table === b.options.table && a.key === b.key;

/** Whether one sheet is the other after an edit, rather than another table. */
function related(a: Sheet, b: Sheet): boolean {
  const names = new Set(a.columns.map(({ name }) => name));
  return 2 * b.columns.filter(({ name }) => names.has(name)).length >= b.columns.length;
}

/** Keeps a study open on the document's table, and opens it again whenever the past cases or the options change. */
export function createOpener(doc: ReadonlySignal<Doc>) {
  const attempts = signal(0);
  // Guesses that are made here join the document with its next edit, so that looking at a table changes nothing.
  const made = signal<{ from: Table; guesses: Guesses }>();
  const guessed = computed((): Doc => {
    const last = made.value;
    return last && sameTable(last.from, tableIn(doc.value)) ? { ...doc.value, ...last.guesses } : doc.value;
  });
  let previous: Table | undefined;
  const table = computed(() => {
    const next = tableIn(guessed.value);
    if (!previous || !sameTable(previous, next)) previous = next;
    return previous;
  });
  const request = computed(() => ({ table: table.value, attempt: attempts.value }));
  const latest = signal<LiveStudy & { table: Table }>();
  const settled = signal<{ request: { table: Table }; error?: Error }>();

  const stop = effect(() => {
    const asked = request.value;
    const kept = latest.peek();
    if (kept && kept.table.key === asked.table.key && kept.follow(asked.table.options.table)) {
      latest.value = { ...kept, table: asked.table };
      settled.value = { request: asked };
      return;
    }
    const abort = new AbortController();
    const fail = (error: Error) => {
      if (!abort.signal.aborted) settled.value = { request: asked, error };
    };
    const project = guessed.peek();
    if (unguessed(project).length > 0) {
      nextTask()
        .then(() => guessesFor(project, abort.signal))
        .then((guesses) => {
          if (!abort.signal.aborted) made.value = { from: asked.table, guesses };
        }, fail);
      return () => abort.abort();
    }
    // Drawing a large table, and copying it to a worker or back, are kept in separate tasks so that none is long.
    const opened = nextTask().then(() => open({ ...asked.table.options, signal: abort.signal }));
    opened.then(async (study) => {
      await nextTask();
      if (abort.signal.aborted) return study.close();
      const old = latest.peek();
      batch(() => {
        latest.value = { ...liveStudy(study, asked.table.options.table), table: asked.table };
        settled.value = { request: asked };
      });
      old?.study.close();
    }, fail);
    return () => abort.abort();
  });

  const shown = computed(() => {
    const last = latest.value;
    return last && related(last.table.options.table, table.value.options.table) ? last : undefined;
  });
  const opening = computed(() => settled.value?.request !== request.value);
  const openError = computed(() => {
    const last = settled.value;
    return last && related(last.request.table.options.table, table.value.options.table)
      ? last.error
      : undefined;
  });
  return {
    /** The document with all that has been guessed about its table. Edits start from this one. */
    guessed,
    /** The last study that opened on this table. It is behind the document while `opening`, or after an `openError`. */
    study: computed(() => shown.value?.study),
    /** The sheet that `study` stands for. */
    studySheet: computed(() => shown.value?.table.options.table),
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
