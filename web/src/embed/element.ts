/** The <rough-cut> element: its attributes, properties and methods. See docs/embedding.md. */

import {
  type Case,
  isProject,
  type LevelSearch,
  type Ranking,
  RoughcutError,
  type Study,
  writeProject,
} from "roughcut";
import { attributesOf, badChoice, chosenView, parseCase } from "../share/choices";
import { checkCaseNumber, withCase } from "../share/givenCase";
import type { Doc, Workbench } from "../state";
import { chosenLook } from "./look";
import { type Run, startRun } from "./run";
import { joinSettings, parseSettings, type Settings, settingsIn, withSettings } from "./settings";
import { attachStage } from "./shadow";
import type { Given } from "./source";

const DATA_ATTRIBUTES = [
  "example",
  "data",
  "src",
  "tree-src",
  "settings",
  "label",
  "exercise",
  "seed",
  "variants",
];
const LOOK_ATTRIBUTES = ["view", "theme", "edit", "tab", "case", "choices"];
/** The attributes that say what a project file says too. */
const PROJECT_ATTRIBUTES = ["tree-src", "settings", "label", "case"];

export class RoughCutElement extends HTMLElement {
  static observedAttributes = [...DATA_ATTRIBUTES, ...LOOK_ATTRIBUTES];

  readonly #stage = attachStage(this);
  readonly #given: Given = {};
  readonly #sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.isConnected && this.#start(),
    { rootMargin: "300px" },
  );
  #run?: Run;
  /** The reader's edits, for when the element is put back on the page. */
  #edited?: Doc;

  connectedCallback(): void {
    if (!this.#run) this.#sight.observe(this);
    // A property set before the script loaded hides the accessor of that name.
    for (const name of ["table", "tree", "settings", "newCase"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#sight.disconnect();
      if (this.#workbench?.canUndo.peek()) this.#edited = this.#doc;
      this.#stop();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    this.#given.replaced?.delete(name);
    const embed = this.#run?.embed.peek();
    if (DATA_ATTRIBUTES.includes(name)) this.#edited = undefined;
    if (DATA_ATTRIBUTES.includes(name) || !embed) {
      this.#restart();
      return;
    }
    try {
      const choices = attributesOf(this);
      const view = chosenView(choices);
      if (name === "tab" && view.tab) embed.workbench.tab.value = view.tab;
      if (name === "choices") embed.workbench.choices.value = view.choices ?? {};
      if (name === "case") {
        const given = parseCase(value ?? "1");
        embed.giveCase(typeof given === "object" ? given : undefined, view.caseIndex);
        checkCaseNumber(embed.workbench, view).catch(embed.workbench.fail);
      }
      embed.show(chosenLook(choices));
    } catch (error) {
      embed.workbench.fail(error);
    }
  }

  /** Text or a file's bytes, in any format that the app opens. A project brings its own tree, settings and case. */
  get table(): Given["table"] {
    return this.#given.table;
  }
  set table(table: Given["table"]) {
    const isWhole = table !== undefined && isProject(table);
    if (isWhole && this.#doc)
      Object.assign(this.#given, { tree: undefined, settings: undefined, newCase: undefined });
    this.#given.replaced = new Set(isWhole ? PROJECT_ATTRIBUTES : []);
    this.#given.table = table;
    this.#edited = undefined;
    this.#restart();
  }

  get tree(): string | undefined {
    return this.#doc ? this.#doc.tree : this.#given.tree;
  }
  set tree(tree: string | undefined) {
    this.#given.tree = tree;
    this.#edit((doc) => ({ ...doc, tree }));
  }

  /** What is set is laid over what is there. */
  get settings(): Settings {
    return this.#doc ? settingsIn(this.#doc) : (this.#given.settings ?? {});
  }
  set settings(given: Settings | string) {
    const settings = parseSettings(given);
    this.#given.settings = joinSettings(this.#given.settings ?? {}, settings);
    this.#edit((doc) => withSettings(doc, settings));
  }

  get newCase(): Case | undefined {
    return this.#workbench?.newCase.peek() ?? this.#given.newCase;
  }
  set newCase(newCase: Case | undefined) {
    this.#edited &&= withCase(this.#edited, newCase);
    this.#run?.embed.peek()?.giveCase(newCase);
    this.#given.newCase = newCase;
  }

  /** The study with the reader's edits, as the text of a project file. */
  get project(): string | undefined {
    return this.#doc && writeProject(this.#doc);
  }

  /** The package's `Study` of the table as it now stands. An edit of more than a new case's conditions closes it. */
  study(): Promise<Study> {
    return this.#ask(async (study) => study);
  }

  /** The ranking for the current case, under the current settings. */
  rank(options: { top?: number } = {}): Promise<Ranking> {
    return this.#ask((study) => {
      if (!this.newCase)
        throw badChoice("There is no case to rank. Set newCase, or add a row with no decision.");
      return study.rank(this.newCase, { ...this.#doc?.ranking, ...options });
    });
  }

  /** The level search, under the current settings. */
  levelSearch(): Promise<LevelSearch> {
    return this.#ask((study) => study.levelSearch(this.#doc?.rules));
  }

  get #workbench(): Workbench | undefined {
    return this.#run?.embed.peek()?.workbench;
  }

  get #doc(): Doc | undefined {
    return this.#workbench?.doc.peek() ?? this.#edited;
  }

  #edit(change: (doc: Doc) => Doc): void {
    this.#edited &&= change(this.#edited);
    this.#workbench?.edit(change);
  }

  #start(): Run {
    this.#sight.disconnect();
    this.#run ??= startRun(this, this.#stage, this.#given, () => this.#edited);
    return this.#run;
  }

  #stop(): void {
    this.#run?.stop();
    this.#run = undefined;
  }

  #restart(): void {
    if (!this.#run) return;
    this.#stop();
    this.#start();
  }

  /** Starts the element if need be, and asks again when an edit overtakes the answer. */
  async #ask<T>(question: (study: Study) => Promise<T>): Promise<T> {
    if (!this.isConnected)
      throw new RoughcutError("closed", "This element is not on the page. Add it first.");
    try {
      return await question(await this.#start().study());
    } catch (error) {
      if (error instanceof RoughcutError && error.code === "closed") return this.#ask(question);
      throw error;
    }
  }
}
