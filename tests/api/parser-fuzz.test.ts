import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { formatOutline, open, outlineOf, parseTree } from "roughcut";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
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

test("any ISF is read or refused", async () => {
  const pieces = [
    ..."+-:,[]()? \t\n\n01ab",
    "+ a: (continuous)\n",
    "+ b: [0, 1]\n",
    "- c: (nominal)\n",
    "decision: ",
    "**PREFERENCES\n",
    "a: gain\n",
    "b: cost\n",
    "**EXAMPLES\n",
    "**END\n",
  ];
  const starts = fc.constantFrom(
    "**ATTRIBUTES\n",
    "**ATTRIBUTES\n+ a: (integer)\n+ b: [0, 1]\n",
    "**ATTRIBUTES\n+ a: (integer)\n+ b: [0, 1]\ndecision: b\n**PREFERENCES\na: gain\nb: gain\n**EXAMPLES\n",
  );
  const holds = async (start, rest) => void (await tryOpen({ table: start + rest }));
  await fc.assert(fc.asyncProperty(starts, soup(pieces, 14), holds), runs(400));
});

test("any list of JSON rows, whole or cut short, is read or refused", async () => {
  const name = fc.constantFrom("a", "A", "b", "", " ", "1", "class", "__proto__", "constructor", "toString");
  const cell = fc.oneof(
    fc.constantFrom(null, true, 1, 1e308, "", "x", "a > b"),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const record = fc.array(fc.tuple(name, cell), { maxLength: 4 }).map(Object.fromEntries);
  const holds = async (records, lost) => {
    const text = JSON.stringify(records);
    const study = await tryOpen({ table: text.slice(0, text.length - lost) });
    expect(JSON.stringify(study?.details ?? "")).not.toContain("native code");
  };
  await fc.assert(
    fc.asyncProperty(fc.array(record, { minLength: 1, maxLength: 5 }), fc.constantFrom(0, 0, 0, 1, 5), holds),
    runs(400),
  );
});

test("a workbook's cell is read or refused under any number format", async () => {
  const cells = [
    ["a", "d"],
    [{ value: 12345, format: "0.0000" }, "x"],
    [2, "y"],
  ];
  const parts = unzipSync(new Uint8Array(await writeWorkbook(cells).toBuffer()));
  const patched = (part, from, to) => {
    expect(strFromU8(parts[part])).toContain(from);
    return { [part]: strToU8(strFromU8(parts[part]).replace(from, () => to)) };
  };
  const format = soup(
    [..."0#?.,%;@*_\\/: $-E+ymdhs[]()", "&quot;", "[h]", "[Red]", "[$€-407]", "[&gt;1]", "AM/PM"],
    8,
  );
  const value = fc.constantFrom(
    "0",
    "-1",
    "0.5",
    "60",
    "45000.75",
    "1e308",
    "-1e308",
    "1e-320",
    "3000000",
    "",
    "x",
  );
  const holds = async (code, number) => {
    const table = zipSync({
      ...parts,
      ...patched("xl/styles.xml", "0.0000", code),
      ...patched("xl/worksheets/sheet1.xml", "12345", number),
    });
    const study = await tryOpen({ table });
    expect(JSON.stringify(study?.details[0].values ?? "")).not.toMatch(/NaN|undefined|Invalid/);
  };
  await fc.assert(fc.asyncProperty(format, value, holds), runs(400));
});

test("a project file with any part changed or lost opens, or is refused", async () => {
  const text = readFileSync(new URL("../web/fixtures/version-2.roughcut.json", import.meta.url), "utf8");
  const placesIn = (node) =>
    typeof node === "object" && node
      ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])])
      : [];
  const value = fc.constantFrom(
    undefined,
    null,
    true,
    -1,
    0.5,
    1e9,
    "",
    "km",
    "ordinal",
    "ANY",
    [],
    [[]],
    {},
  );
  const holds = async (changes) => {
    const project = JSON.parse(text);
    const places = placesIn(project);
    for (const [at, changed] of changes) {
      const [node, key] = places[at % places.length];
      node[key] = changed;
    }
    await tryOpen({ table: JSON.stringify(project) });
  };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(1000), value), { minLength: 1, maxLength: 2 }), holds),
    runs(600),
  );
});
