/** Starts an exercise. Their code is a second script, which loads only where one is used. */

import { guessesFor, RoughcutError, tableOf, unusedColumns, withoutColumns } from "roughcut";
import { themes } from "../app/theme";
import * as engine from "../exercises/engine";
import {
  EXERCISES_SCRIPT,
  type ExercisesScript,
  type Host,
  type OwnTable,
  type Show,
} from "../exercises/host";
import { type Choices, docChoices, oneOf } from "../share/choices";
import { elementSnippet, iframeSnippet, link } from "../share/snippets";
import type { Doc } from "../state";
import { readDoc } from "../storage/reading";

const ownScript = document.currentScript as HTMLScriptElement | null;
let loading: Promise<Show> | undefined;

/** The address of a file beside this script, or beside the page that holds it inline. */
function beside(name: string): URL {
  return new URL(name, ownScript?.src || location.href);
}

/** A classic script, like the main one, with the same version in its address and the same nonce. */
async function load(): Promise<Show> {
  const address = beside(EXERCISES_SCRIPT);
  if (ownScript?.src) address.search = new URL(ownScript.src).search;
  const script: ExercisesScript = document.createElement("script");
  await new Promise((ended) => {
    Object.assign(script, {
      engine,
      src: address.href,
      nonce: ownScript?.nonce,
      onload: ended,
      onerror: ended,
    });
    document.head.append(script);
  });
  script.remove();
  if (script.show) return script.show;
  loading = undefined;
  const cure = `Copy it from Roughcut's site to the same folder as ${ownScript?.src ? "roughcut.js" : "this page"}.`;
  throw new RoughcutError("unreachable", `Exercises need ${EXERCISES_SCRIPT}, which did not load. ${cure}`);
}

/** As in Share, a link leaves out what is ignored. */
function ownTable(doc: Doc): OwnTable {
  async function choices(): Promise<Choices | undefined> {
    const ignored = unusedColumns({ ...doc, ...(await guessesFor(doc)) });
    return docChoices(withoutColumns(doc, ignored));
  }
  return { source: tableOf(doc), choices };
}

function snippets(choices: Choices): Record<string, string> {
  const address = beside("index.html").href;
  return {
    Link: link(address, choices),
    Iframe: iframeSnippet(address, choices, "Exercise"),
    Element: elementSnippet(address, choices),
  };
}

/** `doc` is the teacher's own table, if there is one. */
export async function startExercise(
  place: Pick<Host, "root" | "fullPage" | "report" | "signal">,
  { exercise = "", seed, variants, theme = "auto" }: Choices,
  doc?: Doc,
): Promise<void> {
  loading ??= load();
  const show = await loading;
  await show({
    ...place,
    exercise,
    seed: seed?.trim() || undefined,
    variants,
    theme: oneOf("theme", theme, themes),
    own: doc && ownTable(doc),
    read: async (data, fileName) => ownTable(await readDoc({ data, fileName })),
    snippets,
  });
}
