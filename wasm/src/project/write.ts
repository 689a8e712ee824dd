/** A project as the one versioned text that files, links and autosave all hold. */

import type { Sheet, SheetColumn } from "../sheet/sheet";
import { textAt } from "../sheet/texts";
import { compareTexts } from "../sheet/words";
import type { Project } from "./project";
import { fieldsSchema, VERSION } from "./schema";

const PIECE_ROWS = 10_000;

/**
 * A column's cells, in pieces that are each quick to make. Only values still in use are written, so that a text
 * that was deleted cannot travel in a shared file.
 */
export function* projectCells({ values, codes }: SheetColumn): Generator<string> {
  const places = new Int32Array(values.ends.length).fill(-1);
  const used: number[] = [];
  let piece = '"codes":[';
  for (let start = 0; start < codes.length; start += PIECE_ROWS) {
    if (start > 0) {
      yield piece;
      piece = ",";
    }
    const renumbered = codes.subarray(start, start + PIECE_ROWS).map((code) => {
      if (places[code] < 0) places[code] = used.push(code) - 1;
      return places[code];
    });
    piece += renumbered.join();
  }
  piece += '],"values":[';
  for (let start = 0; start < used.length; start += PIECE_ROWS) {
    if (start > 0) {
      yield piece;
      piece = ",";
    }
    const texts = used.slice(start, start + PIECE_ROWS).map((code) => textAt(values, code));
    piece += JSON.stringify(texts).slice(1, -1);
  }
  yield `${piece}]`;
}

type Part = string | SheetColumn;

const own = (byName: Project["columns"], name: string) =>
  byName && Object.hasOwn(byName, name) ? byName[name] : undefined;

/** Inner objects' keys are sorted, so that one project has one text however its settings came about. */
function unclosed(object: object): string {
  const sorted = (_: string, value: unknown) =>
    value && value !== object && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareTexts(a, b)))
      : value;
  return JSON.stringify(object, sorted).slice(0, -1);
}

/** An object that is left open, with `fields` and then the sheet. */
function sheetParts(fields: object, { rowCount, columns }: Sheet, more?: (name: string) => object): Part[] {
  const parts = columns.flatMap((column, index) => {
    const { name, declared } = column;
    const head = { name, declared, ...more?.(name) };
    return [`${index > 0 ? "}," : ""}\n${unclosed(head)},`, column];
  });
  return [`${unclosed({ ...fields, rowCount })},"table":[`, ...parts, "}\n]"];
}

/** The text in order, with each column standing for its `projectCells`. */
export function projectParts(project: Project): Part[] {
  const { sheet, secondTable } = project;
  const keys = Object.keys(fieldsSchema.entries) as (keyof Project)[];
  const fields = Object.fromEntries(keys.map((key) => [key, project[key]]));
  return [
    ...sheetParts({ roughcut: VERSION, ...fields }, sheet, (name) => ({
      guessed: own(project.guesses, name),
      settings: own(project.columns, name),
    })),
    ...(secondTable ? [',"secondTable":', ...sheetParts({}, secondTable), "}"] : []),
    "}\n",
  ];
}

export function writeProject(project: Project): string {
  return projectParts(project)
    .flatMap((part) => (typeof part === "string" ? part : [...projectCells(part)]))
    .join("");
}
