import type { Workbench } from "../state";
import { serialiseDoc } from "../storage/project";
import { download, fileNameFor } from "../ui";
import { startChoices } from "./choices";
import { singleFile } from "./html";

/** The function that the build wraps the whole bundle in. Its source is the app, so saving needs no request. */
declare function roughcutBundle(): void;

/** Downloads the app as one file, with the study inside. */
export function saveAsWebPage(workbench: Workbench): void {
  const doc = workbench.doc.peek();
  const study = { title: doc.title, text: serialiseDoc(doc), choices: startChoices(workbench) };
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const html = singleFile(`(${roughcutBundle})();\n`, nonce, study);
  download(workbench, fileNameFor(doc.title, "html"), new Blob([html]), "text/html");
}
