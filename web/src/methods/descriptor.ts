import type { MethodSettings, Study } from "roughcut";
import type { Doc } from "../document/document";
import type { TermName } from "../ui/glossary";

/** One change of a method's settings, which Compare tries on a case. */
export interface Variant {
  label: string;
  change: MethodSettings;
}

/** A control for one of a method's own settings: a choice if it has `options`, else a number. */
export interface Field {
  name: keyof MethodSettings;
  label: string;
  term?: TermName;
  options?: [value: string, label: string][];
  range?: { min?: number; max?: number; step?: number };
  /** For a number that may be left empty: what happens then. */
  unset?: string;
}

/** What the Rules tab can open above the rules. "learner" and "settings" both show the method's `fields`. */
export type RulesPanel = "steps" | "levels" | "weights" | "limits" | "learner" | "settings";

/** All that the page knows of one way to decide. Its defaults and checks are in the engine's schema. */
export interface MethodDescriptor {
  label: string;
  /** Its line in the glossary. */
  term?: TermName;
  /** The tab that shows its model. */
  tab: "ranking" | "rules";
  /** Its settings, as the user has them in the document. */
  settings(doc: Doc): MethodSettings;
  fields?: Field[];
  panels?: RulesPanel[];
  /** Whether the Rules tab runs it through the level search. */
  levels?: boolean;
  /** Whether the first rule that matches decides. Such rules are shown as a list that the user can edit. */
  firstMatch?: boolean;
  /** Whether the user has written its model, so that nothing is learned or searched. */
  written?(doc: Doc): boolean;
  /** Whether it integrates over a measure μ. */
  usesMeasure?: boolean;
  /** Why its cross-validated accuracy is not out of sample, if it is not. Show it beside that figure. */
  caveat?(doc: Doc): string | undefined;
  variants: Variant[];
  /** Whether Compare scores it before the user has ticked any. */
  compared?: boolean;
  /** A method is offered only on the tables that it suits. By default, on all. */
  suits?(study: Study): boolean;
}
