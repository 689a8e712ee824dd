/** The script of the exercises. The main script loads it where a page or a link asks for one. */

import { render } from "preact";
import base from "../ui/base.css?inline";
import controls from "../ui/controls.css?inline";
import { formatList, RoughcutError } from "./engine";
import own from "./exercises.css?inline";
import { Handout } from "./Handout";
import type { ExercisesScript, Host } from "./host";
import { type KindName, kinds } from "./kinds";
import { Practice } from "./Practice";
import { makeVariant } from "./variant";

const FIRST_SEED = "1";

const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(base + controls + own);

function kindNamed(text: string): KindName {
  const names = Object.keys(kinds) as KindName[];
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  throw new RoughcutError(
    "bad-option",
    `There is no exercise “${text}”. Use ${formatList(names, "or", names.length)}.`,
  );
}

async function show(host: Host): Promise<void> {
  const { root, signal } = host;
  const exercise = kindNamed(host.exercise);
  const view =
    host.variants === undefined ? (
      <Practice host={host} first={await makeVariant(exercise, host.seed ?? FIRST_SEED, host.own?.source)} />
    ) : (
      <Handout host={host} first={exercise} />
    );
  if (signal?.aborted) return;

  const scope = root.getRootNode() as Document | ShadowRoot;
  if (!scope.adoptedStyleSheets.includes(styleSheet)) scope.adoptedStyleSheets.push(styleSheet);
  // The main script has a Preact of its own, so the two never render into one box.
  const box = document.createElement("div");
  box.className = `roughcut exercise-box ${host.fullPage ? "exercise-page" : ""}`;
  box.dataset.theme = host.theme;
  render(view, box);
  root.replaceChildren(box);
  signal?.addEventListener("abort", () => render(null, box));
  if (host.fullPage) document.title = `${kinds[exercise].title} · Roughcut`;
}

(document.currentScript as ExercisesScript).show = show;
