/**
 * The named choices that say which study to show, and how. A link's fragment, the element's attributes and a
 * saved page all use the same names.
 */

import { batch } from "@preact/signals";
import { type Case, limits, RoughcutError } from "roughcut";
import * as v from "valibot";
import { examples, isExample } from "../examples";
import { type Doc, type Tab, tabs, type Workbench } from "../state";
import { parseDoc, serialiseDoc } from "../storage/project";
import { formatList } from "../ui/format";
import { STUDY_ID } from "./html";
import { pack, unpack } from "./pack";

export type Choices = Record<string, string | undefined>;

/** Where a study opens: its tab, and its new case, as an index among the table's own or as values. */
export interface Start {
  tab?: Tab;
  newCase?: number | Case;
}

export function badChoice(message: string): RoughcutError {
  return new RoughcutError("bad-option", message);
}

export function oneOf<T extends string>(name: string, value: string, known: readonly T[]): T {
  const found = known.find((option) => option === value.trim().toLowerCase());
  if (found) return found;
  throw badChoice(`There is no ${name} “${value}”. Use ${formatList(known, "or", known.length)}.`);
}

export function attributesOf(element: Element): Choices {
  return Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value]));
}

/** The study that `data` or `example` gives, if either does. */
export async function chosenDoc({ data, example }: Choices): Promise<Doc | undefined> {
  if (data !== undefined) return parseDoc(await unpack(data));
  if (example === undefined) return undefined;
  const ids = examples.map(({ id }) => id);
  return examples[ids.indexOf(oneOf("example", example, ids))].doc();
}

/** The inverse of `chosenDoc`. Gives nothing for a study too large for a link. */
export async function docChoices(doc: Doc): Promise<Choices | undefined> {
  const example = isExample(doc) && examples.find(({ title }) => title === doc.title);
  if (example) return { example: example.id };
  // A cell takes two characters at the least.
  if (doc.sheet.rowCount * doc.sheet.columns.length * 2 > limits.linkBytes) return undefined;
  const data = await pack(serialiseDoc(doc));
  return data ? { data } : undefined;
}

const isCase = (value: unknown): value is Case =>
  !Array.isArray(value) && v.is(v.record(v.string(), v.union([v.string(), v.number()])), value);

function parseCase(text: string): Start["newCase"] {
  if (/^[1-9]\d*$/.test(text)) return Number(text) - 1;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (parsed.success && isCase(parsed.output)) return parsed.output;
  throw badChoice('Give “case” as the number of a new case, from 1, or as JSON such as {"French":"Yes"}.');
}

export function chosenStart(choices: Choices): Start {
  return {
    tab: choices.tab === undefined ? undefined : oneOf("tab", choices.tab, tabs),
    newCase: choices.case === undefined ? undefined : parseCase(choices.case),
  };
}

/** The inverse of `chosenStart`, for what is on screen. */
export function startChoices({ tab, draftCase, caseIndex }: Workbench): Choices {
  const draft = draftCase.value;
  const place = caseIndex.value > 0 ? String(caseIndex.value + 1) : undefined;
  return { tab: tab.value, case: draft ? JSON.stringify(draft) : place };
}

export function applyStart(workbench: Workbench, { tab, newCase }: Start): void {
  batch(() => {
    if (tab) workbench.tab.value = tab;
    workbench.caseIndex.value = typeof newCase === "number" ? newCase : 0;
    workbench.draftCase.value = typeof newCase === "object" ? newCase : undefined;
  });
}

export function fragmentChoices(): Choices {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** What this page was opened with: the study in its link, or else the one saved inside it. */
export async function givenStudy(): Promise<{ doc?: Doc; start: Start }> {
  const choices = fragmentChoices();
  const doc = await chosenDoc(choices);
  const saved = document.getElementById(STUDY_ID);
  if (doc || !saved) return { doc, start: chosenStart(choices) };
  return {
    doc: await parseDoc(saved.textContent),
    start: chosenStart({ ...attributesOf(saved), ...choices }),
  };
}
