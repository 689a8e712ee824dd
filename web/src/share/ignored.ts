import { unusedColumns } from "roughcut";
import type { Workbench } from "../state";
import { exampleIdOf } from "./choices";

/** The columns that are shared only when ticked in. An example holds nothing private. */
export function ignoredColumns(workbench: Workbench): string[] {
  return exampleIdOf(workbench.doc.value) ? [] : unusedColumns(workbench.guessed.value);
}
