/** Finds the notation, if any, that all the words of a column are written in. */

import type { Note } from "../api/table";
import { quote } from "../sheet/words";
import { type Notation, notationNumber } from "./notation";
import { columnFix } from "./options";
import { entryText, firstCell, type Profile, rangeOf } from "./profile";
import { WIDEST_ORDINAL } from "./types";

export interface Noted {
  notation?: Notation;
  /** With a notation, its words count as numbers. */
  profile: Profile;
  notes: Note[];
}

/** Nothing if more than `strays` of the words are not in the notation. */
function readAs(profile: Profile, notation: Notation, strays = 0): Profile | undefined {
  const { column, words } = profile;
  const failed: number[] = [];
  const read = new Float64Array(words.length);
  for (const [at, entry] of words.entries()) {
    read[at] = notationNumber(entryText(column, entry), notation);
    if (Number.isNaN(read[at]) && failed.push(entry) > strays) return undefined;
  }
  const numbers = profile.numbers.slice();
  for (const [at, entry] of words.entries()) numbers[entry] = read[at];
  const whole = notation === "scale";
  return { ...profile, numbers, numberRows: profile.wordRows, words: failed, wordRows: 0, whole };
}

/** Whether each label has a point of its own, on a short scale. */
function isScale({ column, words }: Profile, read: Profile): boolean {
  const labels = new Set(words.map((entry) => entryText(column, entry).toLowerCase()));
  const [least, greatest] = rangeOf(read);
  const points = new Set(words.map((entry) => read.numbers[entry]));
  return points.size > 1 && points.size === labels.size && greatest - least <= WIDEST_ORDINAL;
}

function asDates(profile: Profile): Noted | undefined {
  const { column, words } = profile;
  const { dayFirst } = column.options;
  const dmy = dayFirst === false ? undefined : readAs(profile, "dmy");
  const mdy = dayFirst === true ? undefined : readAs(profile, "mdy");
  const open = dmy && mdy ? words.filter((entry) => dmy.numbers[entry] !== mdy.numbers[entry]) : [];
  if (open.length > 0) {
    const message = `${quote(column.name)} is read as text, because ${quote(firstCell(profile, open).text)} could have the day or the month first.`;
    const fixes = [
      columnFix("Day first", column, { dayFirst: true }),
      columnFix("Month first", column, { dayFirst: false }),
    ];
    return { profile, notes: [{ code: "date-order", message, fixes }] };
  }
  const read = dmy ?? mdy;
  if (read)
    return noted(read, dmy && mdy ? "date" : dmy ? "dmy" : "mdy", "holds dates, so it is ordered in time");
  const nearly = readAs(profile, "dmy", words.length / 4) ?? readAs(profile, "mdy", words.length / 4);
  if (!nearly) return undefined;
  const { row, text } = firstCell(profile, nearly.words);
  const message = `${quote(column.name)} is read as text, because row ${row + 1} holds ${quote(text)} among its dates.`;
  return { profile, notes: [{ code: "dates-as-text", message }] };
}

function noted(profile: Profile, notation: Notation, finding: string): Noted {
  const { column } = profile;
  const note = {
    code: notation === "scale" ? "scale" : "dates",
    message: `${quote(column.name)} ${finding}.`,
    fixes: [columnFix("Read it as text", column, { type: "nominal" })],
  };
  return { notation, profile, notes: column.chosen.type ? [] : [note] };
}

export function findNotation(profile: Profile): Noted {
  const plain = { profile, notes: [] };
  const { type, order, tree } = profile.column.options;
  if (profile.wordRows === 0 || profile.numberRows > 0 || type === "nominal" || order || tree?.trim())
    return plain;
  const scale = readAs(profile, "scale");
  if (scale && isScale(profile, scale))
    return noted(scale, "scale", "is ordered by the numbers in its labels");
  const clock = readAs(profile, "clock");
  if (clock) return noted(clock, "clock", "holds times, so it is ordered by the clock");
  return asDates(profile) ?? plain;
}
