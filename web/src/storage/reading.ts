import { readTable } from "roughcut";
import { type Doc, newDoc, type Source } from "../document/document";
import { parseDoc } from "./project";

const textOf = (data: Source["data"]) => (typeof data === "string" ? data : new TextDecoder().decode(data));

/** Reads a saved study, or a table in any format, into a document. */
export async function readDoc(source: Source, signal?: AbortSignal): Promise<Doc> {
  const { data, fileName, reading } = source;
  const isProject = /\.json$/i.test(fileName ?? "") || /^\s*\{\s*"roughcut"/.test(textOf(data.slice(0, 100)));
  if (isProject) return parseDoc(textOf(data));
  const { sheet, notes } = await readTable(data, { fileName, reading, signal });
  return newDoc(fileName?.replace(/\.[^.]+$/, "") || "Pasted table", sheet, { source: { ...source, notes } });
}
