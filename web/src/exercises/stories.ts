/** The made-up subjects of the tables. A change here changes the table that every seed gives. */

import type { ColumnOptions } from "roughcut";
import type { Draws } from "./draws";
import { sheetFromRows } from "./engine";
import type { Table } from "./host";

export interface Column {
  name: string;
  values: string[];
  options?: ColumnOptions;
}

/** A story's conditions have different initials, which a student may write for them. */
interface Story {
  conditions: Column[];
  decision: Column;
}

export function column(name: string, values: string, options?: ColumnOptions): Column {
  return { name, values: values.split(" "), options };
}

const stories: Story[] = [
  {
    conditions: [
      column("Income", "low fair high"),
      column("Debt", "none some"),
      column("Job", "steady casual"),
      column("Home", "owned rented"),
    ],
    decision: column("Loan", "grant refuse"),
  },
  {
    conditions: [
      column("Soil", "clay loam sand"),
      column("Light", "sun shade"),
      column("Water", "daily weekly"),
      column("Pot", "small large"),
    ],
    decision: column("Growth", "strong weak"),
  },
  {
    conditions: [
      column("Noise", "none hum knock"),
      column("Heat", "normal high"),
      column("Oil", "clean dark"),
      column("Age", "new old"),
    ],
    decision: column("Action", "run repair"),
  },
  {
    conditions: [
      column("Route", "road rail sea"),
      column("Parcel", "light heavy"),
      column("Season", "summer winter"),
      column("Customs", "yes no"),
    ],
    decision: column("Arrival", "prompt late"),
  },
];

export function drawCells(columns: Column[], draws: Draws): string[] {
  return columns.map(({ values }) => draws.one(values));
}

/** Names the rows x1, x2 and so on. A row's decision, if there is one, is its last cell. Nothing is left to be guessed. */
export function tableOf(conditions: Column[], decision: Column | undefined, rows: string[][]): Table {
  const columns = decision ? [...conditions, decision] : conditions;
  const settings = columns.map((column): [string, ColumnOptions] => [
    column.name,
    {
      role: column === decision ? "decision" : "condition",
      type: "nominal",
      keepSpelling: true,
      ...column.options,
    },
  ]);
  return {
    table: sheetFromRows(
      ["Row", ...columns.map(({ name }) => name)],
      rows.map((cells, row) => [`x${row + 1}`, ...cells]),
    ),
    decision: decision?.name ?? null,
    columns: { Row: { role: "id" }, ...Object.fromEntries(settings) },
    levels: [],
  };
}

/** Draws each condition's cells freely, and shares the rows evenly among the decisions. */
export function drawRows({ conditions, decision }: Story, rowCount: number, draws: Draws): Table {
  const { values } = decision;
  const decisions = draws.shuffled(Array.from({ length: rowCount }, (_, row) => values[row % values.length]));
  const rows = decisions.map((value) => [...drawCells(conditions, draws), value]);
  return tableOf(conditions, decision, rows);
}

export function drawStory(conditionCount: number, draws: Draws): Story {
  const { conditions, decision } = draws.one(stories);
  return { conditions: conditions.slice(0, conditionCount), decision };
}
