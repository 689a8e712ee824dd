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
export * from "./api/facts";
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
export type { ReportFormat, ReportOptions } from "./api/report";
export type * from "./api/rules";
export { isThreshold } from "./api/rules";
export type * from "./api/study";
export type * from "./api/table";
export type * from "./api/validation";
export { defaultMinAccuracy, type VotingMethod, votingMethods } from "./api/voting";
export * from "./export/reports";
export type { StudyReport } from "./export/sections";
export type { ExportFormat } from "./export/write";
export * from "./files";
export * from "./findings/alternatives";
export * from "./findings/capacity";
export * from "./findings/measures";
export * from "./findings/ranking";
export * from "./findings/rules";
export * from "./findings/scoring";
export { columnNumbers, sortedRows } from "./guess/column";
export * from "./open";
export * from "./project/columns";
export * from "./project/guesses";
export * from "./project/ignored";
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
export { studyReport, withReported } from "./study-report/make";
export * from "./tree/outline";
export { splitPath } from "./tree/paths";
export * from "./wording/format";
export * from "./wording/rules";
