import { type ColumnDetail, formatCount } from "roughcut";
import type { Span } from "./geometry";
import { holds } from "./selection";

interface Group {
  id: string;
  label: string;
  /** Places in the sheet, rising. */
  columns: number[];
}

/** The sets of columns, each with `column` in it, that can be given settings together. The first is that one alone. */
export function columnGroups(details: (ColumnDetail | undefined)[], column: number, selected: Span): Group[] {
  const own = details[column];
  const values = new Set(own?.values);
  const groups: Group[] = [{ id: "one", label: "This column", columns: [column] }];
  function offer(
    id: string,
    label: (count: string) => string,
    fits: (detail: ColumnDetail, at: number) => boolean,
  ) {
    const columns = details.flatMap((detail, at) => (detail && fits(detail, at) ? at : []));
    const known = groups.some((group) => group.columns.join() === columns.join());
    if (columns.includes(column) && !known)
      groups.push({ id, label: label(formatCount(columns.length)), columns });
  }
  const isPeer = ({ role }: ColumnDetail) => role === own?.role;
  const peers = own?.role === "ignore" ? "ignored columns" : "conditions";
  offer(
    "selected",
    (count) => `The ${count} selected`,
    ({ role }, at) => holds(selected, at) && role !== "decision",
  );
  offer("role", (count) => `All ${count} ${peers}`, isPeer);
  offer(
    "type",
    (count) => `All ${count} ${own?.type} ${peers}`,
    (other) => isPeer(other) && other.type === own?.type,
  );
  offer(
    "values",
    (count) => `All ${count} with these values`,
    (other) => isPeer(other) && other.values.length > 0 && other.values.every((value) => values.has(value)),
  );
  return groups;
}
