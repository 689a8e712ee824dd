import { signal } from "@preact/signals";
import { checkLimit } from "roughcut";
import type { Doc, Source } from "../document/document";
import { nextTask } from "../document/nextTask";
import { readAndGuess } from "../storage/reading";

/** The ways that another table or study comes in. Until one has been read whole, the work on screen is untouched. */
export function createIntake(load: (doc: Doc) => void) {
  /** While set, the dialog is open. After a failure it holds what was given, so that it can be mended. */
  const asking = signal<{ source?: Source; error?: Error }>();
  const reading = signal<AbortController>();

  function cancel(): void {
    reading.peek()?.abort();
    reading.value = undefined;
  }

  function show(doc: Doc): void {
    cancel();
    asking.value = undefined;
    load(doc);
  }

  async function take(given: Source | File): Promise<void> {
    cancel();
    const abort = new AbortController();
    reading.value = abort;
    let source: Source | undefined;
    try {
      source = given instanceof File ? await sourceOf(given) : given;
      const doc = await readAndGuess(source, abort.signal);
      await nextTask();
      if (!abort.signal.aborted) show(doc);
    } catch (error) {
      if (abort.signal.aborted) return;
      reading.value = undefined;
      asking.value = { source, error: error as Error };
    }
  }

  return {
    asking,
    reading,
    cancel,
    show,
    take,
    chooseFile(): void {
      const input = document.createElement("input");
      input.type = "file";
      input.onchange = () => input.files?.[0] && take(input.files[0]);
      input.click();
    },
  };
}

async function sourceOf(file: File): Promise<Source> {
  checkLimit("fileBytes", file.size, `“${file.name}”`, "Save fewer rows or columns, and open that.");
  return { data: new Uint8Array(await file.arrayBuffer()), fileName: file.name };
}
