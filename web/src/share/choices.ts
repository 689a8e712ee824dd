/**
 * The named choices that say which study to show, and how. A link's fragment, the element's attributes and a
 * saved page all use the same names.
 */

import { type Case, formatList, limits, RoughcutError, readProject, writeProject } from "roughcut";
import * as v from "valibot";
import { examples, isExample } from "../examples";
import { type ChosenView, type Doc, tabs, type Workbench } from "../state";
import { withCase } from "./givenCase";
import { STUDY_ID } from "./html";
import { pack, unpack } from "./pack";

export type Choices = Record<string, string | undefined>;

/** A study, and what to show of it first. */
export interface Start {
  doc: Doc;
  view: ChosenView;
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
  if (data !== undefined) return readProject(await unpack(data));
  if (example === undefined) return undefined;
  const ids = examples.map(({ id }) => id);
  return examples[ids.indexOf(oneOf("example", example, ids))].doc();
}

/** The name of an example that is as it came. */
export function exampleIdOf(doc: Doc): string | undefined {
  return isExample(doc) ? doc.id : undefined;
}

/** The inverse of `chosenDoc`. Gives nothing for a study too large for a link. */
export async function docChoices(doc: Doc): Promise<Choices | undefined> {
  const example = exampleIdOf(doc);
  if (example) return { example };
  // A cell takes two characters at the least.
  if (doc.sheet.rowCount * doc.sheet.columns.length * 2 > limits.linkBytes) return undefined;
  const data = await pack(writeProject(doc));
  return data ? { data } : undefined;
}

const isCase = (value: unknown): value is Case =>
  !Array.isArray(value) && v.is(v.record(v.string(), v.union([v.string(), v.number()])), value);

/** An index among the table's own new cases, or values. */
export function parseCase(text: string): number | Case {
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

export function chosenView({ tab, case: text, choices }: Choices): ChosenView {
  const given = text === undefined ? undefined : parseCase(text);
  return {
    tab: tab === undefined ? undefined : oneOf("tab", tab, tabs),
    caseIndex: typeof given === "number" ? given : undefined,
    choices: choices === undefined ? undefined : parseViewChoices(choices),
  };
}

/** The inverse of `chosenView`, for what is on screen. A case that is not in the table is in the document. */
export function viewChoices({ chosenView, firstTab, draftCase }: Workbench): Choices {
  const { tab = firstTab.value, caseIndex, choices = {} } = chosenView.value;
  return {
    tab,
    case: caseIndex && !draftCase.value ? String(caseIndex + 1) : undefined,
    choices: Object.keys(choices).length > 0 ? JSON.stringify(choices) : undefined,
  };
}

export function chosenStart(doc: Doc, choices: Choices): Start {
  const given = choices.case === undefined ? doc.case : parseCase(choices.case);
  return {
    doc: given === doc.case ? doc : withCase(doc, typeof given === "object" ? given : undefined),
    view: chosenView(choices),
  };
}

/** An editor or a mail program may have escaped the ampersands. */
export function fragmentChoices(): Choices {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1).replace(/&(amp;)+/g, "&")));
}

export async function linkedStudy(): Promise<Start | undefined> {
  const choices = fragmentChoices();
  const doc = await chosenDoc(choices);
  return doc && chosenStart(doc, choices);
}

/** What this page was opened with: the study in its link, or else the one saved inside it. */
export async function givenStudy(): Promise<Start | undefined> {
  const linked = await linkedStudy();
  const saved = document.getElementById(STUDY_ID);
  if (linked || !saved) return linked;
  return chosenStart(await readProject(saved.textContent), { ...attributesOf(saved), ...fragmentChoices() });
}
