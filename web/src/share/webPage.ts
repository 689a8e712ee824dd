import { writeProject } from "roughcut";
import type { Doc, Workbench } from "../state";
import { download, fileNameFor } from "../ui";
import { viewChoices } from "./choices";
import { singleFile } from "./html";

/** The function that the build wraps the whole bundle in. Its source is the app, so saving needs no request. */
declare function roughcutBundle(): void;

/** Downloads the app as one file, with `doc` inside. */
export function saveAsWebPage(workbench: Workbench, doc: Doc): void {
  const study = { title: doc.title, text: writeProject(doc), choices: viewChoices(workbench) };
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const html = singleFile(`(${roughcutBundle})();\n`, nonce, study);
  download(workbench, fileNameFor(doc.title, "html"), new Blob([html]), "text/html");
}
