/**
 * The named choices that say which study to show, and how. A link's fragment, the element's attributes and a
 * saved page all use the same names.
 */

import { type Case, limits, RoughcutError } from "roughcut";
import * as v from "valibot";
import { examples, isExample } from "../examples";
import { type ChosenView, type Doc, tabs, type Workbench } from "../state";
import { parseDoc, serialiseDoc } from "../storage/project";
import { formatList } from "../ui/format";
import { STUDY_ID } from "./html";
import { pack, unpack } from "./pack";

export type Choices = Record<string, string | undefined>;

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

function parseCase(text: string): ChosenView["newCase"] {
  if (/^[1-9]\d*$/.test(text)) return Number(text) - 1;
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (parsed.success && isCase(parsed.output)) return parsed.output;
  throw badChoice('Give “case” as the number of a new case, from 1, or as JSON such as {"French":"Yes"}.');
}

function parseViewChoices(text: string): ChosenView["choices"] {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), text);
  if (parsed.success) return parsed.output;
  throw badChoice('Give “choices” as a JSON object, such as {"attributes.view":"reducts"}.');
}

export function chosenStart({ tab, case: newCase, choices }: Choices): ChosenView {
  return {
    tab: tab === undefined ? undefined : oneOf("tab", tab, tabs),
    newCase: newCase === undefined ? undefined : parseCase(newCase),
    choices: choices === undefined ? undefined : parseViewChoices(choices),
  };
}

/** The inverse of `chosenStart`, for what is on screen. */
export function startChoices({ chosenView, firstTab }: Workbench): Choices {
  const { tab = firstTab.value, newCase = 0, choices = {} } = chosenView.value;
  return {
    tab,
    case: newCase === 0 ? undefined : JSON.stringify(typeof newCase === "number" ? newCase + 1 : newCase),
    choices: Object.keys(choices).length > 0 ? JSON.stringify(choices) : undefined,
  };
}

export function fragmentChoices(): Choices {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** What this page was opened with: the study in its link, or else the one saved inside it. */
export async function givenStudy(): Promise<{ doc?: Doc; start: ChosenView }> {
  const choices = fragmentChoices();
  const doc = await chosenDoc(choices);
  const saved = document.getElementById(STUDY_ID);
  if (doc || !saved) return { doc, start: chosenStart(choices) };
  return {
    doc: await parseDoc(saved.textContent),
    start: chosenStart({ ...attributesOf(saved), ...choices }),
  };
}
