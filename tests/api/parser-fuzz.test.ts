import fc from "fast-check";
import { formatOutline, open, outlineOf, parseTree } from "roughcut";
import { expect, test } from "vitest";
import { lines, parents, readCells } from "./tables";

const runs = (numRuns, examples = []) => ({
  seed: 1,
  numRuns: numRuns * Number(process.env.FUZZ ?? 1),
  examples,
});
const soup = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((list) => list.join(""));

/** Gives the study's facts, or nothing if it was refused with a message of its own. */
async function tryOpen(options) {
  try {
    const study = await open(options);
    study.close();
    return study;
  } catch (error) {
    expect(error.name).toBe("RoughcutError");
    expect(["internal", "worker", "out-of-memory"], error.message).not.toContain(error.code);
    expect(error.message).not.toMatch(/undefined|\[object/);
    return undefined;
  }
}

const LABEL_PIECES = [...'ab1.,;>-*"\\`│•=<\t ', "ANY", "- ", "1. ", "```"];
const label = soup(LABEL_PIECES, 4).filter((text) => text !== "");
const { forest } = fc.letrec((tie) => ({
  forest: fc.uniqueArray(
    fc.record({ label, children: fc.oneof({ maxDepth: 3 }, fc.constant([]), tie("forest")) }),
    {
      selector: (node) => node.label,
      maxLength: 3,
    },
  ),
}));

test("a printed outline reads back the same", () => {
  fc.assert(
    fc.property(forest, (nodes) => void expect(parseTree(formatOutline(nodes))).toEqual(nodes)),
    runs(1000),
  );
});

test("any text is a tree or is refused, and an accepted tree survives printing", async () => {
  const outline = soup(
    ["\n", "\n", "\n ", "\n  ", "\n\t", "a", "b", "c", "A", " > ", ";", "*", "ANY", "- ", '"'],
    16,
  );
  const tables = fc.constantFrom("n,d\n1,a\n2,b\n3,c", "n,d\n1,a > c\n2,b > c\n3,a");
  const holds = async (table, tree) => {
    const study = await tryOpen({ table, tree });
    if (!study) return;
    const { concepts } = study;
    expect(new Set(concepts.map(({ name }) => name)).size).toBe(concepts.length);
    expect(concepts[0].count).toBe(3);
    for (const [at, concept] of concepts.entries()) expect(Math.max(...concept.parents)).toBeLessThan(at);
    const again = await tryOpen({ table, tree: formatOutline(outlineOf(concepts)) });
    const counts = (list) => list.map(({ count, parents }) => `${count} under ${parents.length}`).sort();
    expect(counts(again.concepts), JSON.stringify([parents(concepts), parents(again.concepts)])).toEqual(
      counts(concepts),
    );
  };
  await fc.assert(fc.asyncProperty(tables, outline, holds), runs(400));
});

test("any ARFF is read or refused", async () => {
  const pieces = [
    ..."{},'\"\\%?/ \t\n\n01ab",
    "@attribute ",
    "@data\n",
    " numeric\n",
    " hierarchical ",
    " date",
    " {a,b}\n",
  ];
  const starts = fc.constantFrom(
    "@relation r\n",
    "@attribute x ",
    "@attribute x real\n@attribute y {a,b}\n@data\n",
  );
  const holds = async (start, rest) => void (await tryOpen({ table: start + rest }));
  await fc.assert(fc.asyncProperty(starts, soup(pieces, 14), holds), runs(600));
});

test("quoted ARFF values read back the same", async () => {
  const value = soup([..."a,'\"\\%{} é"], 6).map((text) => `x${text}x`);
  const holds = async (row) => {
    const quoted = row.map((text) => `'${text.replace(/['\\]/g, "\\$&")}'`);
    const text = lines("@attribute a string", "@attribute b string", "@data", quoted.join());
    expect((await readCells(text))[1]).toEqual(row);
  };
  await fc.assert(fc.asyncProperty(fc.tuple(value, value), holds), runs(200));
});

test("any pasted text is a table or is refused", async () => {
  const pieces = [
    ...',,,;\t\t|\n\n\n\n  "?-#',
    "1",
    "2.5",
    "1,234",
    "a",
    "b",
    "NA",
    "5%",
    "$1",
    "Total",
    "Wj",
    "count",
    "class",
    "id",
    "---",
    "1:30",
    "...",
  ];
  const cell = fc.constantFrom("", "", ...pieces.slice(18));
  const grid = fc
    .integer({ min: 1, max: 4 })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { maxLength: 6 }));
  const text = fc.oneof(
    soup(pieces, 30),
    grid.map((rows) => lines(...rows.map((row) => row.join("\t")))),
  );
  await fc.assert(
    fc.asyncProperty(text, async (table) => void (await tryOpen({ table }))),
    runs(1000),
  );
});
