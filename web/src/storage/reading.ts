import { guessesFor, holderOf, isProject, readProject, readTable } from "roughcut";
import { type Doc, newDoc, type Source } from "../document/document";

/** Reads a saved study, or a table in any format, into a document. */
export async function readDoc(source: Source, signal?: AbortSignal): Promise<Doc> {
  const { data, fileName, reading } = source;
  if (isProject(data, fileName)) return readProject(data);
  const { sheet, notes } = await readTable(data, { fileName, reading, signal });
  return newDoc(fileName?.replace(/\.[^.]+$/, "") || "Pasted table", sheet, { source: { ...source, notes } });
}

/**
 * As `readDoc`, with the guesses made and stored. A table of names and criteria, with no column of classes, is taken
 * to have no decision.
 */
export async function readAndGuess(source: Source, signal?: AbortSignal): Promise<Doc> {
  const doc = await readDoc(source, signal);
  if (!doc.source) return doc;
  const guessed = { ...doc, ...(await guessesFor(doc, signal)) };
  const last = holderOf(guessed, "decision");
  if (last === undefined || !guessed.notes?.some(({ code }) => code === "alternatives")) return guessed;
  const note = {
    code: "no-decision",
    message: "No column looks like a decision, so the rows are ranked by their own values.",
    fixes: [{ label: `Use “${last}” as the decision`, options: { decision: last } }],
    columns: [last],
  };
  const rows: Doc = { ...doc, decision: null, notes: [note] };
  return { ...rows, ...(await guessesFor(rows, signal)) };
}
