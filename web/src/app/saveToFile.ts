import { writeProject } from "roughcut";
import type { Workbench } from "../state";
import { download, fileNameFor } from "../ui";

export function saveToFile(workbench: Workbench, doc = workbench.doc.peek()): void {
  download(workbench, fileNameFor(doc.title, "roughcut.json"), writeProject(doc), "application/json");
}
