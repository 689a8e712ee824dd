/** A cell's number, as its format shows it in a spreadsheet. */

import { format, getFormatFromId, isDateFormat } from "numfmt";

const GENERAL = "General";
const DAY_MS = 86_400_000;
/** Spreadsheets count days from the end of 1899, or in some workbooks from 1904. */
const DAYS_BEFORE_1970 = 25_569;
const DAYS_BEFORE_1904 = 1462;
/** These two show as the reader's own system writes dates. ISO dates mean the same everywhere. */
const SYSTEM_DATES: Record<number, string> = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm" };

export class NumberFormat {
  private readonly pattern: string;
  private readonly dayOffset: number = 0;
  /** For a date whose day or month comes first, which it is. */
  readonly dayFirst?: boolean;

  constructor(id: number, custom: string | undefined, from1904: boolean) {
    const pattern = custom ?? SYSTEM_DATES[id] ?? getFormatFromId(id);
    this.pattern = !pattern || /^(?:general|@)$/i.test(pattern) ? GENERAL : pattern;
    if (!isDateFormat(this.pattern)) return;
    const letters = this.pattern.toLowerCase().replace(/\[[^\]]*\]|"[^"]*"|[^a-z]/g, "");
    if (from1904 && /[dy]|mmm/.test(letters)) this.dayOffset = DAYS_BEFORE_1904;
    if (/^(?:d+m|m+d)/.test(letters)) this.dayFirst = letters.startsWith("d");
  }

  show(number: number): string {
    // Fifteen digits are what a spreadsheet holds: 0.1 + 0.2 is 0.3.
    const plain = () => String(Number.isInteger(number) ? number : Number(number.toPrecision(15)));
    if (this.pattern === GENERAL) return plain();
    const options = { throws: false, invalid: "", overflow: "", nbsp: false };
    return format(this.pattern, number + this.dayOffset, options).trim() || plain();
  }

  /** Some programs store a date or time as ISO text. It has no time zone. */
  showDate(iso: string): string {
    const local = iso.replace(/^T|Z$/g, "");
    const moment = local.includes("-") ? local : `1899-12-30T${local}`;
    const days = Date.parse(moment.includes("T") ? `${moment}Z` : moment) / DAY_MS + DAYS_BEFORE_1970;
    if (this.pattern === GENERAL || Number.isNaN(days)) return local.replace("T", " ");
    return this.show(days - this.dayOffset);
  }
}
