import type {
  Acceptability,
  Alternative,
  AlternativesOptions,
  CapacityFit,
  Criteria,
  FitOptions,
  GradeScore,
  PreferenceOptions,
  ScaleOptions,
} from "./alternatives";
import type {
  Approximation,
  Association,
  Blocks,
  Discernibility,
  Importance,
  Numbers,
  NumbersOption,
  Reduct,
  Reducts,
} from "./attributes";
import type { Answer, ClassifySettings, Tally } from "./deciding";
import type {
  ColumnValues,
  Cones,
  Contradictions,
  Dominance,
  Tolerance,
  Union,
  UnionRows,
} from "./dominance";
import type {
  ChangeSettings,
  CheckSettings,
  ExportSettings,
  RowsToCheck,
  SmallestChange,
} from "./explaining";
import type { ListedRule, ListTest, TakenRows } from "./list";
import type { RuleSettings } from "./methods";
import type { Capacity, MeasureFacts, Ranking, RankOptions, RankSettings, ScoreExplanation } from "./ranking";
import type { ReportOptions } from "./report";
import type { Condition, CutsPreview, LevelSearch, LevelSummary, RuleSet, ValueReducts } from "./rules";
import type { Case, Column, ColumnDetail, ColumnOptions, Concept, Note, TableSource } from "./table";
import type {
  Comparison,
  EvaluateSettings,
  Evaluation,
  FoldOptions,
  ThresholdSuggestion,
} from "./validation";

export interface CallOptions {
  signal?: AbortSignal;
  /** Gets the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

type Options<T = unknown> = T & CallOptions;

/** What is known about a table once it is open. */
export interface StudyFacts {
  readonly columns: Column[];
  /** The same columns, with their values, ranges and trees. */
  readonly details: ColumnDetail[];
  /** The number of rows with a decision. Every `row` in a result counts from 0 among them. */
  readonly rowCount: number;
  /** How many times each of those rows counts: 0 for one that is dropped for a missing cell. */
  readonly rowCounts: Uint32Array;
  /** Whether fewer than 30 distinct rows take part. Then every default is the papers'. */
  readonly textbook: boolean;
  /** The default of the option `numbers`: "intervals", but "raw" in a textbook table in which no column has cuts. */
  readonly numbers: Numbers;
  readonly newCases: Record<string, string>[];
  readonly notes: Note[];
  /** The decision's concepts. */
  readonly concepts: Concept[];
  /** The values of an ordinal decision, from worst to best. Empty when it is nominal, or there is none. */
  readonly grades: string[];
  /** The index in `concepts` of each row's decision. */
  readonly rowConcepts: Uint32Array;
  /** Where each row with a decision, and each new case, stands in the sheet. */
  readonly sheetRows: Uint32Array;
  readonly newCaseRows: Uint32Array;
}

/** An open table. Every analysis runs in a worker, and fails with a `RoughcutError`. */
export interface Study extends StudyFacts {
  /** A row's id: the id column's text, or else its number from 1. */
  rowId(row: number): string;

  /** What each condition says about the decision on its own, the most telling first. Numbers go by their intervals. */
  associations(options?: Options): Promise<Association[]>;
  /** γ of the named conditions. */
  dependency(names: string[], options?: Options<NumbersOption>): Promise<number>;
  /** μ of the named conditions: the paper's, unless the options name another, or `tune`. */
  measure(names: string[], options?: Options<RankSettings>): Promise<number>;
  /** With `conflicts`, only the blocks that hold more than one decision. */
  blocks(
    names: string[],
    options?: Options<NumbersOption & { limit?: number; conflicts?: boolean }>,
  ): Promise<Blocks>;
  /** One for each of `concepts`; by default, for each concept with rows. */
  approximations(
    names: string[],
    options?: Options<NumbersOption & { concepts?: string[] }>,
  ): Promise<Approximation[]>;
  /** For tables of at most 200 rows. */
  discernibility(names: string[], options?: Options<NumbersOption>): Promise<Discernibility>;
  reducts(options?: Options<NumbersOption & { limit?: number }>): Promise<Reducts>;
  reduct(options?: Options<NumbersOption & { method?: "greedy" | "smallest" }>): Promise<Reduct>;
  /** Describes the measure that `rank` uses with the same settings. */
  importance(options?: Options<RankSettings & { seed?: number }>): Promise<Importance & MeasureFacts>;

  /** These five need an ordinal decision, and a condition with a direction. */
  dominance(options?: Options<Tolerance>): Promise<Dominance>;
  unionRows(union: Union, options?: Options<Tolerance>): Promise<UnionRows>;
  /** The minimal sets of conditions that keep the quality. */
  dominanceReducts(
    options?: Options<Tolerance & { limit?: number }>,
  ): Promise<Pick<Reducts, "core" | "reducts" | "complete">>;
  /** Lists up to `limit` removals and pairs, 100 by default. */
  contradictions(options?: Options<{ limit?: number }>): Promise<Contradictions>;
  /** On the named `attributes`; by default, on all conditions. */
  cones(row: number, options?: Options<{ attributes?: string[] }>): Promise<Cones>;
  /** Settings to merge into `columns`: a direction, from the data, for each condition that lacks one and can take one. */
  proposeDirections(options?: Options): Promise<Record<string, ColumnOptions>>;
  columnValues(name: string, options?: Options): Promise<ColumnValues>;

  rank(newCase: Case, options?: Options<RankOptions>): Promise<Ranking>;
  explainScore(newCase: Case, row: number, options?: Options<RankOptions>): Promise<ScoreExplanation>;

  /** How the conditions are scaled when the rows are ranked by their own values. */
  criteria(options?: Options<ScaleOptions>): Promise<Criteria>;
  /** Ranks the rows themselves, best first: under a typed or a fitted capacity, or with none, by equal weights. */
  rankAlternatives(capacity?: Capacity, options?: Options<AlternativesOptions>): Promise<Alternative[]>;
  /** The 2-additive capacity of least variance that meets the preferences. Fails with a conflict if none does. */
  fitCapacity(options?: Options<FitOptions>): Promise<CapacityFit>;
  /** How often each row takes each place, over the capacities that fit the preferences. */
  acceptability(options?: Options<PreferenceOptions>): Promise<Acceptability>;
  /** The capacity and the borders that `method: "score"` decides by. */
  gradeScore(options?: Options): Promise<GradeScore>;

  /** Rules for each decision, or with `level`, for the concepts at that depth. */
  rules(options?: Options<RuleSettings>): Promise<RuleSet>;
  levelSearch(options?: Options<RuleSettings>): Promise<LevelSearch>;
  compareLevels(options?: Options<RuleSettings>): Promise<LevelSummary[]>;
  /** A row's minimal rules for its decision, or for a `concept` above it. */
  valueReducts(
    row: number,
    options?: Options<RuleSettings & { concept?: string; limit?: number }>,
  ): Promise<ValueReducts>;
  /** The rows that meet all the conditions. */
  matchingRows(conditions: Condition[], options?: Options): Promise<Uint32Array>;
  /** For each rule of a list, the rows that it is the first to match. */
  firstMatches(rules: ListedRule[], options?: CallOptions): Promise<TakenRows[]>;
  /** Cross-validates the short list, rule by rule and at each shorter length. */
  testList(options?: Options<RuleSettings & FoldOptions>): Promise<ListTest>;
  cuts(name: string, options?: Options): Promise<CutsPreview>;

  /** Decides the given cases, those of a second table, or by default the table's own new cases. */
  classify(cases?: Case[] | TableSource, options?: Options<ClassifySettings>): Promise<Answer[]>;
  /** Counts a batch of decisions, or of answers, under each concept. ANY has a line only if some answer is ANY. */
  rollUp(answers: (string | Pick<Answer, "decision" | "count">)[], options?: Options): Promise<Tally[]>;
  /** The fewest, and then the smallest, changes to a case that give it another decision. */
  smallestChange(newCase: Case, options?: Options<ChangeSettings>): Promise<SmallestChange>;
  /** The past rows that the others most confidently contradict. */
  rowsToCheck(options?: Options<CheckSettings>): Promise<RowsToCheck>;
  /** A method's rules as code that decides as `classify` does. */
  exportModel(options?: Options<ExportSettings>): Promise<string>;
  evaluate(options?: Options<EvaluateSettings>): Promise<Evaluation>;
  /** Says which differences between results of `evaluate` on the same folds a paired test supports. */
  compare(evaluations: Evaluation[], options?: Options): Promise<Comparison>;
  /** Picks the level search's thresholds by cross-validation. */
  suggestThresholds(options?: Options<RuleSettings & FoldOptions>): Promise<ThresholdSuggestion>;
  /** An outline that groups the decisions that the conditions tell apart least. */
  suggestTree(options?: Options): Promise<string>;

  /** A document of two pages on the study and one method, as HTML, Markdown or LaTeX. */
  report(options?: Options<ReportOptions>): Promise<string>;

  close(): void;
}
