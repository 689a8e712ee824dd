/** The document that an element stands for. */

import type { Case } from "roughcut";
import { attributesOf, badChoice, chosenDoc, chosenStart, type Start } from "../share/choices";
import { withCase } from "../share/givenCase";
import type { Doc, Source } from "../state";
import { readDoc } from "../storage/reading";
import { fetchSource, inlineTable, inlineTitle, inlineTree } from "./content";
import { parseSettings, type Settings, withSettings } from "./settings";

/** What a script has set on the element. It wins over the markup. */
export interface Given {
  table?: string | Uint8Array;
  tree?: string;
  settings?: Settings;
  newCase?: Case;
  /** The attributes that a whole study, set as `table`, has replaced. "tree-src" stands for an inline tree too. */
  replaced?: Set<string>;
}

async function tableDoc(host: Element, { table }: Given, signal: AbortSignal): Promise<Doc> {
  async function read(source: Source): Promise<Doc> {
    const doc = await readDoc(source, signal);
    return doc.source && !source.fileName ? { ...doc, title: inlineTitle(host) ?? "Roughcut" } : doc;
  }
  const choices = attributesOf(host);
  if (table !== undefined) return read({ data: table });
  if (choices.src) return read(await fetchSource(choices.src, signal));
  const chosen = await chosenDoc(choices);
  if (chosen) return chosen;
  const inline = inlineTable(host);
  if (inline) return read(inline);
  throw badChoice(
    "This <rough-cut> holds no table. Put a <table> or a <pre> in it, or give it a src or an example.",
  );
}

export function givesTable(host: Element, { table }: Given): boolean {
  return table !== undefined || host.matches("[src], [data], [example]") || !!inlineTable(host);
}

async function treeText(host: Element, signal: AbortSignal): Promise<string | undefined> {
  const src = host.getAttribute("tree-src");
  return src ? new TextDecoder().decode((await fetchSource(src, signal)).data) : inlineTree(host);
}

/** `given` is read again after each wait, as a script may set more meanwhile. */
export async function elementStart(host: Element, given: Given, signal: AbortSignal): Promise<Start> {
  const choices = attributesOf(host);
  for (const name of given.replaced ?? []) delete choices[name];
  let [doc, tree] = await Promise.all([
    tableDoc(host, given, signal),
    given.replaced?.has("tree-src") ? undefined : treeText(host, signal),
  ]);
  tree = given.tree ?? tree;
  if (tree !== undefined) doc = { ...doc, tree };
  if (choices.label) doc = { ...doc, title: choices.label };
  if (choices.settings) doc = withSettings(doc, parseSettings(choices.settings));
  if (given.settings) doc = withSettings(doc, given.settings);
  return given.newCase
    ? chosenStart(withCase(doc, given.newCase), { ...choices, case: undefined })
    : chosenStart(doc, choices);
}
