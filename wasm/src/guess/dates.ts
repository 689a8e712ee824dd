/** Finds columns of dates and of times. */

import { wordsOf } from "../coding/faults";
import { entryText, firstCell, type Profile, readAs } from "../coding/profile";
import { hasYearLast, readDate } from "../sheet/dates";
import { quote, quoteList } from "../sheet/words";
import { AS_TEXT, asNumbers, asText, columnNote, type Finding } from "./finding";

export function asTimes(profile: Profile): Finding | undefined {
  const read = readAs(profile, { notation: "time" }, 0);
  return (
    read &&
    asNumbers(read, columnNote("dates", profile.column, "holds times, so it is ordered by them", AS_TEXT))
  );
}

/** Whether the day comes first is taken from the cells that leave no doubt, and is never guessed. */
export function asDates(profile: Profile): Finding | undefined {
  const { column, words } = profile;
  const { dayFirst: given } = column.options;
  const readWith = (maxFaults: number) => (dayFirst?: boolean) =>
    readAs(profile, { notation: "date", dayFirst }, maxFaults);
  const hasOrder = given !== undefined || words.some((entry) => hasYearLast(entryText(column, entry)));
  const orders = hasOrder && given === undefined ? [true, false] : [given];
  const [read, other] = orders.flatMap((order) => readWith(0)(order) ?? []);
  const open = other ? words.filter((entry) => read.numbers[entry] !== other.numbers[entry]) : [];
  if (open.length > 0) {
    const finding = `is read as text, because ${quote(firstCell(profile, open).text)} could have the day or the month first`;
    const fixes = {
      "Day first": { type: "numeric", dayFirst: true },
      "Month first": { type: "numeric", dayFirst: false },
    } as const;
    return asText(profile, columnNote("date-order", column, finding, fixes));
  }
  const settled = other ? readWith(0)(undefined) : read;
  if (settled)
    return asNumbers(settled, columnNote("dates", column, "holds dates, so it is ordered in time", AS_TEXT));
  const nearly = orders.map(readWith(words.length / 4)).find(Boolean);
  if (!nearly) return undefined;
  if (column.options.type === "numeric") return asNumbers(nearly);
  const { label, text } = firstCell(profile, nearly.words);
  const finding = `is read as text, because row ${label} holds ${quote(text)} among its dates`;
  const missingValues = [...(column.options.missingValues ?? []), ...wordsOf(nearly)];
  const fixes = {
    [`Read ${quoteList(wordsOf(nearly), 2)} as missing`]: { type: "numeric", missingValues },
  } as const;
  return asText(profile, columnNote("dates-as-text", column, finding, fixes));
}

export function holdsDates({ column, words, wordRows, numberRows }: Profile): boolean {
  const isDate = (entry: number) =>
    [true, false].some((order) => !Number.isNaN(readDate(entryText(column, entry), order)));
  return wordRows > numberRows && words.every(isDate);
}
