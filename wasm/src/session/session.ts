import type { Handle } from "#core";
import { RoughcutError } from "../api/error";
import type { Concept } from "../api/table";
import { valueText } from "../coding";
import type { CodedTable } from "../coding/coded";
import { rowId } from "../coding/row-id";
import type { Core } from "./core";

const NAMES_LISTED = 12;

function parentsOf(concepts: Concept[]): number[][] {
  return concepts.map((concept) => concept.parents);
}

function indexByName(kind: "condition" | "concept", all: { name: string }[], name: string): number {
  const index = all.findIndex((candidate) => candidate.name === name);
  if (index >= 0) return index;
  const names = all.slice(0, NAMES_LISTED).map((candidate) => `"${candidate.name}"`);
  if (all.length > NAMES_LISTED) names.push("...");
  const place = kind === "concept" ? { concept: name } : { column: name };
  throw new RoughcutError(
    `unknown-${kind}`,
    `There is no ${kind} "${name}". The ${kind}s are: ${names.join(", ")}.`,
    {
      place,
    },
  );
}

/** One open table inside a worker: its copy in the core, and the names that the core's indices stand for. */
export class Session {
  readonly handle: Handle;

  constructor(
    readonly core: Core,
    readonly table: CodedTable,
  ) {
    this.handle = new core.Handle();
    for (const condition of table.conditions) {
      const cuts = { bins: 0, at: [], ...condition.cuts };
      core.addColumn(this.handle, { ...condition, cuts }, parentsOf(condition.concepts));
    }
    core.finishTable(
      this.handle,
      table.decisions,
      table.grades,
      table.counts,
      parentsOf(table.concepts),
      table.missing === "fill",
    );
  }

  close(): void {
    this.handle.delete();
  }

  attributeIndex(name: string): number {
    return indexByName("condition", this.table.conditions, name);
  }

  attributeIndices(names: string[]): number[] {
    if (!Array.isArray(names))
      throw new RoughcutError("bad-option", "Give the conditions as a list of names.");
    return names.map((name) => this.attributeIndex(name));
  }

  attributeName(index: number): string {
    return this.table.conditions[index].name;
  }

  attributeNames(indices: ArrayLike<number>): string[] {
    return Array.from(indices, (index) => this.attributeName(index));
  }

  conceptIndex(name: string): number {
    return indexByName("concept", this.table.concepts, name);
  }

  conceptName(index: number): string {
    return this.table.concepts[index].name;
  }

  conceptNames(indices: ArrayLike<number>): string[] {
    return Array.from(indices, (index) => this.conceptName(index));
  }

  /** `?` for the missing value. */
  valueText(attribute: number, code: number): string {
    return valueText(this.table.conditions[attribute], code);
  }

  rowId(row: number): string {
    return rowId(this.table, row);
  }

  checkRow(row: number): number {
    const count = this.table.decisions.length;
    if (Number.isInteger(row) && row >= 0 && row < count) return row;
    throw new RoughcutError("bad-option", `There is no row ${row}. Rows count from 0 to ${count - 1}.`);
  }
}
