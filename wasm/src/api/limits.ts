import { RoughcutError } from "./error";

export const limits = {
  fileBytes: 256 * 2 ** 20,
  /** One line of a text. */
  lineBytes: 4 * 2 ** 20,
  rows: 2_000_000,
  columns: 2_000,
  cells: 100_000_000,
  concepts: 10_000,
  levels: 64,
  /** The lines of an outline, in which a concept with several parents comes several times. */
  lines: 200_000,
  /** What an xlsx file may unpack to. */
  workbookBytes: 256 * 2 ** 20,
  /** Within the used range of a workbook's sheets. */
  emptyCells: 25_000_000,
  /** What a link may unpack to. */
  linkBytes: 16 * 2 ** 20,
  /** Of a fitted capacity, as the solver's memory grows with their cube. */
  criteria: 150,
  /** With the priorities. */
  preferences: 1_000,
  /** For dominance rules and the fitted score. */
  grades: 200,
  /** In a list that the caller writes. */
  rules: 1_000,
  costs: 100_000,
} as const;

/** Refuses an `amount` past its limit. `subject` starts the sentence, and `cure` is the next one. */
export function checkLimit(limit: keyof typeof limits, amount: number, subject: string, cure: string): void {
  const most = limits[limit];
  if (amount <= most) return;
  const unit = limit === "emptyCells" ? "empty cells" : limit;
  const size = limit.endsWith("Bytes") ? `${most / 2 ** 20} MB` : `${most.toLocaleString("en")} ${unit}`;
  throw new RoughcutError("limit", `${subject} is past the limit of ${size}. ${cure}`);
}
