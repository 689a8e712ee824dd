export { type Doc, newDoc, type Source, type Tab, tabs } from "../document/document";
export { useChoice, useKept } from "./useChoice";
export { type Attempt, useEach } from "./useEach";
export { useLitRows } from "./useLitRows";
export { type Outcome, useResult } from "./useResult";
export type { ChosenView, CutOverlay } from "./view";
export { createWorkbench, type Editable, useWorkbench, type Workbench, WorkbenchContext } from "./workbench";
