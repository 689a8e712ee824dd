/** The directions of the public ordered tables, whose files do not hold them. */

/**
 * The conditions that are not gains.
 * @type {Record<string, Record<string, "cost" | "none">>}
 */
const OTHER_DIRECTIONS = {
  churn: { age: "cost", tenure: "cost", country: "none", gender: "none", products: "none", card: "none" },
};

/**
 * The last column is the grade, and every other one is a condition.
 * @param {string} name
 * @param {string} text
 * @returns {Record<string, import("roughcut").ColumnOptions>}
 */
export function orderedColumns(name, text) {
  const names = text.slice(0, text.indexOf("\n")).trim().split(",");
  return Object.fromEntries(
    names.map((column, at) => {
      if (at === names.length - 1) return [column, { role: "decision", type: "ordinal" }];
      const direction = OTHER_DIRECTIONS[name]?.[column] ?? "gain";
      return [column, { role: "condition", ...(direction !== "none" && { direction }) }];
    }),
  );
}
