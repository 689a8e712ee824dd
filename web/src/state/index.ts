export { settingsOf, withColumns, withSheet } from "./changes";
export { type Doc, newDoc, type Source } from "./document";
export { useLitRows } from "./useLitRows";
export { type Outcome, useResult } from "./useResult";
export { type CutOverlay, type Tab, tabs } from "./view";
export { createWorkbench, type Editable, useWorkbench, type Workbench, WorkbenchContext } from "./workbench";
