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
}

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
  variants: Variant[];
  /** Whether Compare scores it before the user has ticked any. */
  compared?: boolean;
  /** A method is offered only on the tables that it suits. By default, on all. */
  suits?(study: Study): boolean;
}
