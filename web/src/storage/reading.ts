import { isProject, readProject, readTable } from "roughcut";
import { type Doc, newDoc, type Source } from "../document/document";

/** Reads a saved study, or a table in any format, into a document. */
export async function readDoc(source: Source, signal?: AbortSignal): Promise<Doc> {
  const { data, fileName, reading } = source;
  if (isProject(data, fileName)) return readProject(data);
  const { sheet, notes } = await readTable(data, { fileName, reading, signal });
  return newDoc(fileName?.replace(/\.[^.]+$/, "") || "Pasted table", sheet, { source: { ...source, notes } });
}
