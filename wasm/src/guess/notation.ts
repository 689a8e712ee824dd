/** Finds whether a column holds numbers, and how they are written: plainly, with a unit, as dates or as times. */

import { entryText, MAX_ORDINAL_SPAN, type Profile, rangeOf, readAs } from "../coding/profile";
import { saysCode } from "../sheet/usual-names";
import { asChoices, NUMBERS_OR_LISTS } from "./choices";
import { asDates, asTimes } from "./dates";
import type { DecimalHints } from "./decimal";
import { AS_TEXT, asNumbers, asText, columnNote, type Finding } from "./finding";
import { asQuantities } from "./quantities";

/** Labels such as `Agree (4)`, if each has a point of its own on a short scale. Inner points may be bare. */
function asPoints(profile: Profile): Finding | undefined {
  const { column, words } = profile;
  const read = readAs(profile, { notation: "points" }, 0);
  if (!read) return undefined;
  const labels = new Set(words.map((entry) => entryText(column, entry).toLowerCase()));
  const points = new Set(words.map((entry) => read.numbers[entry]));
  const [least, greatest] = rangeOf(read);
  if (points.size < 2 || points.size < labels.size || greatest - least > MAX_ORDINAL_SPAN) return undefined;
  return asNumbers(read, columnNote("scale", column, "is ordered by the numbers in its labels", AS_TEXT));
}

function asCodes(profile: Profile): Finding | undefined {
  const { column, hasCodes, whole, wordRows, numberRows } = profile;
  if (!hasCodes && !(saysCode(column.name) && whole)) return undefined;
  if (wordRows > 0 || numberRows === 0) return asText(profile);
  const fixes = { "Read as numbers": { type: "numeric" } } as const;
  const finding = "looks like codes, so its digits are kept as typed";
  return asText(profile, columnNote(hasCodes ? "codes" : "postcodes", column, finding, fixes));
}

/** The finding's profile has a `format` if the column holds numbers. Words that it still has are then faults. */
export function guessNotation(profile: Profile, hints: DecimalHints): Finding {
  const { column, wordRows, numberRows } = profile;
  const { type, notation, tree, direction, dayFirst } = column.options;
  const isText = type
    ? (type === "nominal" && !direction) || (type !== "numeric" && column.chosen.order)
    : tree?.trim();
  if (isText) return asText(profile);
  if (notation && notation !== "number") return asNumbers(readAs(profile, { notation, dayFirst }) as Profile);
  if (notation) return asQuantities(profile, hints);

  const codes = type || direction ? undefined : asCodes(profile);
  if (codes) return codes;
  const choices = type ? undefined : asChoices(profile);
  if (choices === "surely") {
    const finding = "is read as lists of choices, and not as numbers";
    return asText(
      profile,
      columnNote("multi-select", column, finding, wordRows === 0 ? NUMBERS_OR_LISTS : {}),
    );
  }
  const inTime = wordRows > 0 && numberRows === 0 ? (asTimes(profile) ?? asDates(profile)) : undefined;
  const finding = inTime ?? (wordRows > 0 ? asPoints(profile) : undefined) ?? asQuantities(profile, hints);
  if (choices)
    finding.notes.push(
      columnNote("decimal-or-list", column, "is read as numbers with a decimal comma", NUMBERS_OR_LISTS),
    );
  return finding;
}
