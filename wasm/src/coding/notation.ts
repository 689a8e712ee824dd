/** Texts that stand for numbers: dates, times of day, and the points of a scale such as `Agree (4)`. */

/** "dmy" and "mdy" differ only over dates such as `01/02/2024`, which "date" does not read. */
export type Notation = "date" | "dmy" | "mdy" | "clock" | "scale";

const DAY_MS = 86_400_000;
const LONGEST_DATE = 40;
const MONTHS = ["january", "february", "march", "april", "may", "june", "july"].concat([
  "august",
  "september",
  "october",
  "november",
  "december",
]);
const CLOCK = /(?:^|T|,? )(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?: ?([ap])m)?(?:Z| UTC|\+00:00)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d)$/;
const DAY_NAME = /^(\d\d?)[- ]([a-z]{3,9})[- ](\d{4}|\d\d)$/i;
const NAME_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})$/i;
const SCALE_POINT = /^(-?\d\d?) ?[-–=:] ?\p{L}|\p{L}.? ?\((-?\d\d?)\)$/u;

/** Days since 1970; NaN for a day that the calendar lacks. Two-digit years run from 1930, as in spreadsheets. */
function dayNumber(year: string, month: number, day: string): number {
  const century = year.length > 2 ? 0 : Number(year) < 30 ? 2000 : 1900;
  const date = new Date(Date.UTC(century + Number(year), month - 1, Number(day)));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day)
    ? date.getTime() / DAY_MS
    : Number.NaN;
}

const monthNumber = (name: string) => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

function dateNumber(text: string, dayFirst: boolean): number {
  let found = YEAR_FIRST.exec(text);
  if (found) return dayNumber(found[1], Number(found[3]), found[4]);
  found = YEAR_LAST.exec(text);
  if (found) {
    const [day, month] = dayFirst || found[2] === "." ? [found[1], found[3]] : [found[3], found[1]];
    return dayNumber(found[4], Number(month), day);
  }
  found = DAY_NAME.exec(text);
  if (found) return dayNumber(found[3], monthNumber(found[2]), found[1]);
  found = NAME_DAY.exec(text);
  return found ? dayNumber(found[3], monthNumber(found[1]), found[2]) : Number.NaN;
}

function minutesOf([, hours, minutes, seconds = "0", half]: RegExpExecArray): number {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * 60 + Number(minutes) + Number(seconds) / 60;
}

/** A date in days, a time in minutes, or a scale's point. NaN if the tidied text is not in the notation. */
export function notationNumber(text: string, notation: Notation): number {
  if (notation === "scale") {
    const found = SCALE_POINT.exec(text);
    return Number(found?.[1] ?? found?.[2]);
  }
  if (text.length > LONGEST_DATE) return Number.NaN;
  const clock = CLOCK.exec(text);
  if (notation === "clock") return clock?.index === 0 ? minutesOf(clock) : Number.NaN;
  const [dmy, mdy] = [true, false].map((dayFirst) => dateNumber(text.slice(0, clock?.index), dayFirst));
  const sure = Number.isNaN(dmy) ? mdy : Number.isNaN(mdy) || dmy === mdy ? dmy : Number.NaN;
  return { date: sure, dmy, mdy }[notation] + (clock ? minutesOf(clock) / 1440 : 0);
}

/** A date or time as `notationNumber` reads it back, to the second. */
export function notationText(number: number, notation: Exclude<Notation, "scale">): string {
  const seconds = Math.round(number * (notation === "clock" ? 60 : DAY_MS / 1000));
  const [date, time] = new Date(seconds * 1000).toISOString().split(/[T.]/);
  const minutes = time.slice(2).replace(/(:\d\d):00$/, "$1");
  if (notation === "clock") return `${Math.floor(seconds / 3600)}${minutes}`;
  return time === "00:00:00" ? date : `${date} ${time.slice(0, 2)}${minutes}`;
}
