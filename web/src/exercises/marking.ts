/** Holds an answer against its key, and says what is wrong without giving the key away. */

import { agree, formatList, formatSet, plural } from "./engine";
import { keyText, ROUNDING } from "./facts";
import type { Key } from "./question";
import { readNumber, readSet, readSets, Unreadable } from "./reading";

export interface Mark {
  verdict: "right" | "wrong" | "unread" | "blank";
  remark: string;
}

/** An inexact decimal needs this many places. */
const DECIMALS = 2;

/** What is wrong with a number, or nothing. It may be rounded or cut off. */
function numberFault(text: string, key: number): string | undefined {
  const { value, decimals } = readNumber(text);
  const error = Math.abs(value - key);
  const isCutOff = value < key && error < 10 ** -decimals - ROUNDING;
  const isRounded = error < 10 ** -Math.min(decimals, DECIMALS) / 2 + ROUNDING;
  if (error < ROUNDING || (decimals >= DECIMALS && (isCutOff || isRounded))) return undefined;
  return decimals === 1 && isRounded ? "Give a fraction, or at least two decimals." : "";
}

function listFault(given: string[], key: string[], noun: string): string | undefined {
  const extra = given.filter((item) => !key.includes(item));
  const missing = key.filter((item) => !given.includes(item)).length;
  const faults = [
    extra.length > 0 && `${formatList(extra)} ${agree(extra.length, "does", "do")} not belong.`,
    missing > 0 && `${plural(missing, noun)} ${agree(missing, "is", "are")} missing.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

function faultOf(text: string, key: Key): string | undefined {
  if (key.type === "number") return numberFault(text, key.value);
  if (key.type === "set") return listFault(readSet(text, key.of), key.value, key.of.noun);
  const areClauses = key.type === "clauses";
  const write = (names: string[]) => {
    const ordered = key.of.spellings.map(([name]) => name).filter((name) => names.includes(name));
    return areClauses ? keyText({ ...key, type: "clauses", value: [ordered] }) : formatSet(ordered);
  };
  return listFault(
    readSets(text, key.of, areClauses).map(write),
    key.value.map(write),
    areClauses ? "clause" : "set",
  );
}

export function mark(text: string, key: Key): Mark {
  if (!text.trim()) return { verdict: "blank", remark: "" };
  try {
    const fault = faultOf(text, key);
    return fault === undefined ? { verdict: "right", remark: "" } : { verdict: "wrong", remark: fault };
  } catch (error) {
    if (error instanceof Unreadable) return { verdict: "unread", remark: error.message };
    throw error;
  }
}

/** How to write an answer of this type. It hints at nothing. */
export function formOf(key: Key): string {
  if (key.type === "number") return "A whole number, a fraction or a decimal.";
  const { noun, spellings } = key.of;
  const [a, b, c = "…"] = noun === "row" ? spellings.map(([name]) => name) : ["a", "b", "c"];
  const initials = noun === "condition" ? " Initials will do." : "";
  if (key.type === "set") return `List the ${noun}s in any order.${initials}`;
  return (
    (key.type === "sets" ? `Write it like {${a}, ${b}}, {${c}}.` : "Write it like (a or b) and c.") + initials
  );
}
