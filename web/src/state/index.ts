export { settingsOf, withColumns, withSheet } from "../document/changes";
export { type Doc, newDoc, type Source, type Tab, tabs } from "../document/document";
export { useLitRows } from "./useLitRows";
export { type Outcome, useResult } from "./useResult";
export type { CutOverlay } from "./view";
export { createWorkbench, type Editable, useWorkbench, type Workbench, WorkbenchContext } from "./workbench";
