import type { Workbench } from "../state";
import { PROJECT_EXTENSION, serialiseDoc } from "../storage/project";
import { download, fileNameFor } from "../ui";

export function saveToFile(workbench: Workbench): void {
  const doc = workbench.doc.peek();
  download(workbench, fileNameFor(doc.title, PROJECT_EXTENSION), serialiseDoc(doc), "application/json");
}
