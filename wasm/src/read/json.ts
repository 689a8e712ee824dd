/** JSON that lists one object for each row, as the table's own export does. */

import type { RowSource } from "./rows";

const isRecord = (item: unknown): item is Record<string, unknown> =>
  typeof item === "object" && item !== null && !Array.isArray(item);

/** The names, and then the rows. Nothing if the text is not such a list, of two columns or more. */
export function jsonRows(text: string): RowSource | undefined {
  if (!/^\s*\[\s*\{/.test(text)) return undefined;
  let records: unknown[];
  try {
    records = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!records.every(isRecord)) return undefined;
  const names = new Set<string>();
  for (const record of records) for (const name in record) names.add(name);
  if (names.size < 2) return undefined;
  const cell = (value: unknown) =>
    typeof value === "object" && value ? JSON.stringify(value) : `${value ?? ""}`;
  return (take) => {
    take([...names], 1);
    for (const [at, record] of records.entries()) {
      take(
        Array.from(names, (name) => (Object.hasOwn(record, name) ? cell(record[name]) : "")),
        at + 2,
      );
    }
  };
}
