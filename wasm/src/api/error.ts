import type { Fix } from "./table";

export interface ErrorDetail {
  /** Where the trouble is. `row` counts from 0 in the sheet; `line` from 1 in the source text. */
  place?: { line?: number; row?: number; column?: string; concept?: string };
  fixes?: Fix[];
  /**
   * For "conflicting-preferences": the places, in the call's two lists, of some that no capacity meets together. None
   * of them can be spared, and with `exact` no smaller set conflicts.
   */
  conflict?: { preferences: number[]; priorities: number[]; exact: boolean };
}

/** Every failure of the API. The message names the place and says what to do. */
export class RoughcutError extends Error {
  override readonly name = "RoughcutError";

  constructor(
    readonly code: string,
    message: string,
    readonly detail: ErrorDetail = {},
  ) {
    super(message);
  }
}
