import { sheetFromRows } from "roughcut";
import { type Doc, newDoc } from "../document/document";
import { catalogue } from "./catalogue";

export interface Example {
  /** What an embed's `example` attribute calls it. */
  id: string;
  title: string;
  hint: string;
  doc(): Doc;
}

const tables = import.meta.glob<string>("./tables/*.csv", { query: "?raw", eager: true, import: "default" });
const untouched = new WeakSet<Doc>();

/** The tables hold no quotes, so they need no reader, and the first screen need not wait for one. */
function sheetOf(id: string) {
  const lines = tables[`./tables/${id}.csv`].trim().split(/\r?\n/);
  const [names, ...rows] = lines.map((line) => line.split(","));
  return sheetFromRows(names, rows);
}

/** The first is the one that the page opens on. */
export const examples: Example[] = catalogue.map(({ id, title, hint, ...rest }) => ({
  id,
  title,
  hint,
  doc() {
    const doc = newDoc(title, sheetOf(id), { id, ...rest });
    untouched.add(doc);
    return doc;
  },
}));

/** Whether the document is an example as it was loaded, and so holds no work of the user's. */
export function isExample(doc: Doc): boolean {
  return untouched.has(doc);
}
