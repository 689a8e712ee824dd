/** Checks on a call's options. Each gives the value to use, or an error that says what is allowed. */

import { RoughcutError } from "../api/error";

export function refuse(name: string, value: unknown, allowed: string): never {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new RoughcutError("bad-option", `${name} cannot be ${shown}. Use ${allowed}.`);
}

/** One of `choices`; the first when the option is not given. */
export function choiceOption<const T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (value === undefined) return choices[0];
  return (
    choices.find((choice) => choice === value) ??
    refuse(name, value, choices.map((c) => `"${c}"`).join(" or "))
  );
}

export function numberOption(
  name: string,
  value: unknown,
  fallback: number,
  least: number,
  most = Infinity,
): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value >= least && value <= most) return value;
  return refuse(
    name,
    value,
    most === Infinity ? `a number of ${least} or more` : `a number from ${least} to ${most}`,
  );
}

/** A whole number, capped to what the core holds, so that Infinity means "all". */
export function countOption(name: string, value: unknown, fallback: number, least = 1): number {
  const count = value ?? fallback;
  if (typeof count === "number" && count >= least && Math.floor(count) === count)
    return Math.min(count, 2 ** 32 - 1);
  return refuse(name, value, `a whole number of ${least} or more`);
}
