/** One life of an element: from its start until it leaves the page or is given other data. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { RoughcutError, type Study } from "roughcut";
import { attributesOf, badChoice } from "../share/choices";
import { checkCaseNumber } from "../share/givenCase";
import type { Doc } from "../state";
import { createEmbed, type Embed, failureNote } from "./embed";
import { startExercise } from "./exercise";
import { chosenLook } from "./look";
import { elementStart, type Given, givesTable } from "./source";

export type Run = ReturnType<typeof startRun>;

/** A script in the head meets an element before the parser has read its children. */
function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** `edited` gives the reader's work from an earlier run on the same data. */
export function startRun(host: HTMLElement, stage: HTMLElement, given: Given, edited: () => Doc | undefined) {
  const abort = new AbortController();
  const embed = signal<Embed>();
  const failure = signal<Error>();
  const stopped = signal(false);
  const study = computed(() => embed.value?.workbench.currentStudy.value);
  const error = computed(() => {
    const workbench = embed.value?.workbench;
    return failure.value ?? (workbench?.opening.value ? undefined : workbench?.openError.value);
  });

  function announce(name: string, detail: object): void {
    untracked(() =>
      host.dispatchEvent(new CustomEvent(`roughcut-${name}`, { detail, bubbles: true, composed: true })),
    );
  }
  const watchers = [
    effect(() => {
      const workbench = embed.value?.workbench;
      if (!workbench || !study.value) return;
      const { title } = workbench.doc.value;
      announce("change", { title, study: study.value, newCase: workbench.newCase.value });
    }),
    effect(() => void (error.value && announce("error", { error: error.value }))),
  ];

  async function showExercise(): Promise<void> {
    const own = givesTable(host, given) ? await elementStart(host, given, abort.signal) : undefined;
    const report = (result: object) => announce("result", result);
    await startExercise(
      { root: stage, fullPage: false, report, signal: abort.signal },
      attributesOf(host),
      own?.doc,
    );
  }

  async function start(): Promise<void> {
    await parsed();
    if (host.hasAttribute("exercise")) return showExercise();
    const first = await elementStart(host, given, abort.signal);
    if (abort.signal.aborted) return;
    const look = chosenLook(attributesOf(host));
    const started = createEmbed(stage, first);
    abort.signal.addEventListener("abort", started.stop);
    await checkCaseNumber(started.workbench, first.view);
    if (abort.signal.aborted) return;
    started.workbench.edit((doc) => edited() ?? doc);
    started.show(look);
    embed.value = started;
  }
  start().catch((thrown: Error) => {
    if (abort.signal.aborted) return;
    stage.replaceChildren(failureNote(thrown));
    failure.value = thrown;
  });

  return {
    embed,
    /** Waits for the study that matches what is on screen. Fails with the code "closed" if the run ends first. */
    async study(): Promise<Study> {
      if (host.hasAttribute("exercise"))
        throw badChoice("An exercise has no study. Listen for roughcut-result.");
      let stop = () => {};
      await new Promise<void>((settle) => {
        stop = effect(() => void ((study.value || error.value || stopped.value) && settle()));
      });
      stop();
      if (study.value && !stopped.value) return study.value;
      throw (!stopped.value && error.value) || new RoughcutError("closed", "The element's data has changed.");
    },
    stop(): void {
      abort.abort();
      for (const stop of watchers) stop();
      stopped.value = true;
      stage.replaceChildren();
    },
  };
}
