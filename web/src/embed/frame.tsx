/** The page as an embed, inside another page's iframe. */

import { useEffect, useState } from "preact/hooks";
import { examples } from "../examples";
import {
  type Choices,
  chosenStart,
  docChoices,
  fragmentChoices,
  givenStudy,
  viewChoices,
} from "../share/choices";
import { checkCaseNumber } from "../share/givenCase";
import { cutOff } from "../share/pack";
import { link, ownAddress } from "../share/snippets";
import { type Doc, useWorkbench } from "../state";
import { createEmbed, failureNote } from "./embed";
import { startExercise } from "./exercise";
import { chosenLook } from "./look";

/** The whole workbench and the tree fill whatever they are given. These are the heights that they ask for. */
const WORKBENCH_HEIGHT = 640;
const TREE_HEIGHT = 400;

/** Canvas acts on `subject`. The message holds no data, so any parent may hear it. */
function tellHeight(height: number): void {
  parent.postMessage({ type: "roughcut:height", subject: "lti.frameResize", height: Math.ceil(height) }, "*");
}

function reportHeight(root: Element): void {
  const views = root.querySelector<HTMLElement>(".embed-views");
  const strip = root.querySelector<HTMLElement>(".embed-strip");
  if (!views || !strip || views.dataset.views === "tree") {
    tellHeight(views ? TREE_HEIGHT : WORKBENCH_HEIGHT);
    return;
  }
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width > 0) tellHeight(contentRect.height + strip.offsetHeight);
  }).observe(views);
}

/** Takes the study as it now stands to the full app, which can keep and share it. */
function OpenLink() {
  const workbench = useWorkbench();
  const doc = workbench.doc.value;
  const [study, setStudy] = useState<Choices>();
  useEffect(() => {
    // Packing waits for a pause, so that a drag does not pay for it at each step.
    const timer = setTimeout(async () => {
      const choices = await docChoices(doc);
      if (doc === workbench.doc.peek()) setStudy(choices);
    }, 200);
    return () => clearTimeout(timer);
  }, [doc]);
  if (!study || !location.protocol.startsWith("http")) return null;
  return (
    <a
      class="button embed-open"
      target="_blank"
      rel="noopener"
      href={link(ownAddress(), { ...viewChoices(workbench), ...study })}
    >
      Open in full
    </a>
  );
}

/** The result goes to whichever page holds the frame. It has the seed and the answers, and nothing of the table. */
async function showExercise(root: Element, choices: Choices, doc?: Doc): Promise<void> {
  const report = (result: object) => parent.postMessage({ type: "roughcut:result", ...result }, "*");
  await startExercise({ root, fullPage: true, report }, choices, doc);
  const content = root.querySelector("main");
  if (content) new ResizeObserver(() => tellHeight(content.offsetHeight)).observe(content);
}

export async function startFrame(root: Element): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  try {
    const choices = fragmentChoices();
    // A frame cannot see the colours of the page around it, and most pages are light.
    const look = chosenLook({ theme: parent === window ? "auto" : "light", ...choices });
    if (look.theme !== "auto") document.documentElement.style.colorScheme = look.theme;
    const given = await givenStudy();
    if (choices.exercise !== undefined)
      return await showExercise(root, { ...choices, theme: look.theme }, given?.doc);
    if (!given && choices.view !== undefined) throw cutOff(" before its study");
    const start = given ?? chosenStart(examples[0].doc(), choices);
    const embed = createEmbed(root, start, { extras: <OpenLink /> });
    await checkCaseNumber(embed.workbench, start.view);
    embed.show(look);
    document.title = `${start.doc.title} · Roughcut`;
    reportHeight(root);
  } catch (error) {
    root.replaceChildren(failureNote(error));
  }
}
