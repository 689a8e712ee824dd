/** Dates, counted in days since 1970, and times of day or elapsed, counted in minutes. */

const DAY_MS = 86_400_000;
const LONGEST_DATE = 50;
const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const CLOCK =
  /(?:^|T|,? )(\d{1,4})(?::([0-5]\d(?:\.\d+)?)|(?= ?[ap]\.?m))(?::([0-5]\d(?:\.\d+)?))?(?: ?([ap])\.?m\.?)?(?:Z| ?(?:UTC|GMT)?(?:([-+])(\d\d?):?(\d\d)?)?)$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
/** The only form in which the day and the month can be confused. */
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/|\d\d[-.]\d\d[-.])\d\d)$/;
/** A date with no day stands for the first of its month or quarter. */
const OTHER_FORMS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- ](?<month>[a-z]{3,9}),?[- ](?<year>\d{4}|\d\d)$/i,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i,
  /^(?<month>[a-z]{3,9})[- ](?<year>\d{4}|(?<=-)\d\d)$/i,
  /^(?<year>(?:19|20)\d\d)[-/](?<month>\d\d)$/,
  /^(?<month>\d\d?)\/(?<year>(?:19|20)\d\d)$/,
  /^(?<year>\d{4})[- ]?Q(?<quarter>[1-4])$/,
  /^Q(?<quarter>[1-4])[- /](?<year>\d{4})$/,
];

/** NaN for a day that the calendar lacks. Two-digit years run from 1930, as in spreadsheets. */
function dayNumber(year: string, month: number, day: string): number {
  const century = year.length > 2 ? 0 : Number(year) < 30 ? 2000 : 1900;
  const date = new Date(Date.UTC(century + Number(year), month - 1, Number(day)));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day)
    ? date.getTime() / DAY_MS
    : Number.NaN;
}

const monthNumber = (text: string) =>
  Number(text) || MONTHS.findIndex((month) => month.startsWith(text.toLowerCase())) + 1;

function daysOf(text: string, dayFirst?: boolean): number {
  const found = YEAR_LAST.exec(text);
  if (found) {
    const [, first, mark, second, year] = found;
    const [dmy, mdy] = [dayNumber(year, Number(second), first), dayNumber(year, Number(first), second)];
    if (mark === "." || dayFirst !== undefined) return mark === "." || dayFirst ? dmy : mdy;
    return Number.isNaN(dmy) ? mdy : Number.isNaN(mdy) || dmy === mdy ? dmy : Number.NaN;
  }
  for (const form of OTHER_FORMS) {
    const { year, month, quarter, day = "1" } = form.exec(text)?.groups ?? {};
    if (year) return dayNumber(year, quarter ? 3 * Number(quarter) - 2 : monthNumber(month), day);
  }
  return Number.NaN;
}

function minutesOf(clock: RegExpExecArray): number {
  const [, hours, minutes = "0", seconds = "0", half, sign, zoneHours = "0", zoneMinutes = "0"] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return hour * 60 + Number(minutes) + Number(seconds) / 60 - zone;
}

/** Whether the text starts like `01/02/2024`, where the order of day and month matters. */
export function hasYearLast(text: string): boolean {
  return /^(?:\p{L}+,? )?\d\d?[-/]\d\d?[-/]\d\d/u.test(text);
}

/** NaN if the tidied text is no date. Without `dayFirst`, that includes `01/02/2024`, which could be two. */
export function readDate(text: string, dayFirst?: boolean): number {
  if (text.length > LONGEST_DATE) return Number.NaN;
  const clock = CLOCK.exec(text);
  const days = daysOf(text.slice(0, clock?.index).replace(WEEKDAY, ""), dayFirst);
  return days + (clock ? minutesOf(clock) / 1440 : 0);
}

export function readTime(text: string): number {
  const negative = text.startsWith("-");
  const clock = text.length > LONGEST_DATE ? null : CLOCK.exec(negative ? text.slice(1) : text);
  // `9:00-17:00` is a span, not a time in a zone.
  return clock?.index === 0 && !clock[5] ? (negative ? -1 : 1) * minutesOf(clock) : Number.NaN;
}

/** To the second. Hours run past 24. */
export function writeTime(minutes: number): string {
  const seconds = Math.round(Math.abs(minutes) * 60);
  const rest = new Date((seconds % 3600) * 1000).toISOString().slice(13, seconds % 60 === 0 ? 16 : 19);
  return `${minutes < 0 ? "-" : ""}${Math.floor(seconds / 3600)}${rest}`;
}

/** To the second, as ISO 8601 has it; or with the year last, if the example has it so and the order is known. */
export function writeDate(days: number, example = "", dayFirst?: boolean): string {
  const [date, time] = new Date(Math.round((days * DAY_MS) / 1000) * 1000).toISOString().split(/[T.]/);
  const [year, month, day] = date.split("-");
  const mark = YEAR_LAST.exec(example.split(/[ ,]/)[0])?.[2];
  const startsWithDay = mark === "." || dayFirst;
  const yearLast = startsWithDay ? [day, month, year] : [month, day, year];
  const text = mark && startsWithDay !== undefined ? yearLast.join(mark) : date;
  return time === "00:00:00" ? text : `${text} ${time.replace(/:00$/, "")}`;
}
