import { RoughcutError } from "./engine";

const MAX_VARIANTS = 500;

/** The seeds of a handout. A count gives 1, 2 and so on, after any `stem`; anything else is a list of seeds. */
export function seedsOf(variants: string, stem?: string): string[] {
  const listed = [...new Set(variants.split(/[,;\t\n]/).map((seed) => seed.trim()))].filter(Boolean);
  const count = /^\s*\d+\s*$/.test(variants) ? Number(variants) : undefined;
  const total = count ?? listed.length;
  if (total < 1 || total > MAX_VARIANTS)
    throw new RoughcutError(
      "bad-option",
      `Ask for 1 to ${MAX_VARIANTS} variants, or list their seeds with a comma after each.`,
    );
  if (count === undefined) return listed;
  return Array.from({ length: count }, (_, at) => (stem ? `${stem}-${at + 1}` : `${at + 1}`));
}
