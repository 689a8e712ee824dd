import { readTable } from "roughcut";
import { type Doc, newDoc, type Source } from "../state/document";
import { parseDoc } from "./project";

/** Reads a saved study, or a table in any format, into a document. */
export async function readDoc(source: Source, signal?: AbortSignal): Promise<Doc> {
  const { data, fileName, reading } = source;
  const isProject =
    /\.json$/i.test(fileName ?? "") || (typeof data === "string" && /^\s*\{\s*"roughcut"/.test(data));
  if (isProject) return parseDoc(typeof data === "string" ? data : new TextDecoder().decode(data));
  const { sheet, notes } = await readTable(data, { fileName, reading, signal });
  return newDoc(fileName?.replace(/\.[^.]+$/, "") || "Pasted table", sheet, { source: { ...source, notes } });
}
