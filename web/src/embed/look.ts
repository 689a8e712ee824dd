import { type PartName, parts } from "../app/parts";
import { type Theme, themes } from "../app/theme";
import { type Choices, oneOf } from "../share/choices";
import type { Editable } from "../state";

/** How an embed shows its study. */
export interface Look {
  /** Empty for the whole workbench. */
  views: PartName[];
  theme: Theme;
  editable: Editable;
}

function listOf<T extends string>(name: string, text: string, known: readonly T[]): T[] {
  return [...new Set(text.match(/[^\s,]+/g)?.map((word) => oneOf(name, word, known)))];
}

export function chosenLook({ view = "", theme = "auto", edit = "all" }: Choices): Look {
  const views = listOf("view", view, ["workbench", ...(Object.keys(parts) as PartName[])]);
  const edits = listOf("edit", edit, ["all", "none", "table", "tree", "case", "settings"]);
  const may = (what: keyof Editable) => edits.includes("all") || edits.includes(what);
  return {
    views: views.every((name) => name !== "workbench") ? views : [],
    theme: oneOf("theme", theme, themes),
    editable: { table: may("table"), tree: may("tree"), case: may("case"), settings: may("settings") },
  };
}
