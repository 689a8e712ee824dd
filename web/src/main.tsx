/** The one bundle. Any page gets <rough-cut> from it; the site's own pages mark their script, and get the app. */

import { RoughCutElement } from "./embed/element";
import { startFrame } from "./embed/frame";
import { fragmentChoices } from "./share/choices";
import { startPage } from "./standalone/page";
import { siteTheme } from "./standalone/theme";

// Two pasted snippets load the script twice. The first copy serves them both.
if (!customElements.get("rough-cut")) customElements.define("rough-cut", RoughCutElement);

const script = document.currentScript;
if (script?.hasAttribute("data-lesson")) document.body.dataset.theme = siteTheme().theme.value;
if (script?.hasAttribute("data-page")) {
  const root = document.body.appendChild(document.createElement("div"));
  const isEmbed = parent !== window || ["view", "exercise"].some((name) => name in fragmentChoices());
  void (isEmbed ? startFrame(root) : startPage(root, script.dataset.lessons));
}
