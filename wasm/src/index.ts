export type * from "./api/alternatives";
export * from "./api/attributes";
export type { Answer, ClassifySettings, Evidence, Policy, Tally } from "./api/deciding";
export type {
  ColumnValues,
  Cones,
  Contradictions,
  Dominance,
  Grading,
  Tolerance,
  Union,
  UnionRows,
  UnionSizes,
} from "./api/dominance";
export * from "./api/error";
export type {
  ChangeSettings,
  CheckSettings,
  CodeFormat,
  ExportSettings,
  RowsToCheck,
  RowToCheck,
  SmallestChange,
} from "./api/explaining";
export * from "./api/limits";
export { isFixedList, type ListedRule, type ListTest, type TakenRows } from "./api/list";
export {
  defaults,
  type Method,
  type MethodSettings,
  methodNames,
  type RuleMethod,
  type RuleSettings,
  ruleMethods,
  type SearchSettings,
} from "./api/methods";
export type * from "./api/ranking";
export { aggregates, isFitted } from "./api/ranking";
export type * from "./api/rules";
export { isThreshold } from "./api/rules";
export type * from "./api/study";
export type * from "./api/table";
export type * from "./api/validation";
export { defaultMinAccuracy, type VotingMethod, votingMethods } from "./api/voting";
export * from "./export/reports";
export type { ExportFormat } from "./export/write";
export * from "./files";
export { columnNumbers, sortedRows } from "./guess/column";
export * from "./open";
export * from "./project/columns";
export * from "./project/guesses";
export * from "./project/project";
export * from "./project/read";
export * from "./project/references";
export { columnOptions, fieldsSchema, tabs } from "./project/schema";
export * from "./project/write";
export * from "./read/block";
export * from "./reports/alternatives";
export * from "./reports/attributes";
export * from "./reports/deciding";
export * from "./reports/dominance";
export * from "./reports/explaining";
export * from "./reports/ranking";
export * from "./reports/rules";
export * from "./reports/validation";
export * from "./sheet/edit";
export { readNumber, writeNumber } from "./sheet/notation";
export { isMissing } from "./sheet/numbers";
export * from "./sheet/sheet";
export * from "./sheet/texts";
export { foldName } from "./sheet/usual-names";
export { fold, tidy } from "./sheet/words";

export * from "./tree/outline";
export { splitPath } from "./tree/paths";
export * from "./wording/format";
export * from "./wording/rules";
