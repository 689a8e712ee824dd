import type { ColumnOptions, Note, NumberFormat } from "../api/table";
import { columnFix, type SetColumn } from "../coding/options";
import type { Profile } from "../coding/profile";
import { quote } from "../sheet/words";

/** What was guessed about one column. */
export interface Finding {
  /** The column as it reads under the guess. */
  profile: Profile;
  options: ColumnOptions;
  notes: Note[];
}

/** The column as it would be had the caller given these options too. The caller's own come first. */
export function settle(column: SetColumn, guessed: ColumnOptions): SetColumn {
  const entries = Object.entries(guessed).filter(([, value]) => value !== undefined);
  const more: ColumnOptions = Object.fromEntries(entries);
  return { ...column, chosen: { ...more, ...column.chosen }, options: { ...more, ...column.options } };
}

/** A note that starts with the column's name, and has a fix for each label. */
export function columnNote(
  code: string,
  column: SetColumn,
  finding: string,
  fixes: Record<string, ColumnOptions> = {},
): Note {
  return {
    code,
    message: `${quote(column.name)} ${finding}.`,
    fixes: Object.entries(fixes).map(([label, options]) => columnFix(label, column, options)),
  };
}

export const AS_TEXT: Record<string, ColumnOptions> = { "Read it as text": { type: "nominal" } };

export const asText = (profile: Profile, ...notes: Note[]): Finding => ({ profile, options: {}, notes });

/** For a profile that has a format. Where the type was given, only the decimal mark is still a guess. */
export function asNumbers(profile: Profile, ...notes: Note[]): Finding {
  const { notation, unit, decimal, dayFirst } = profile.format as NumberFormat;
  const options = notation === "number" ? { notation, unit, decimal } : { notation, dayFirst };
  return {
    profile,
    options,
    notes: profile.column.options.type ? notes.filter(({ code }) => code === "decimal") : notes,
  };
}
