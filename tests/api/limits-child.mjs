/** Opens one very large input, named on the command line, and prints how that ended and the memory it took. */

import { randomBytes } from "node:crypto";
import { strToU8, unzipSync, zipSync } from "fflate";
import { limits, open, writeReport } from "roughcut";

const SMALL = "a,d\n1,x\n2,y";
const many = (count, item) => Array.from({ length: count }, (_, at) => item(at));
const chain = (depth) => many(depth, (at) => `${" ".repeat(at)}c${at}`).join("\n");

async function workbook(sheetXml) {
  const parts = unzipSync(
    await writeReport({ title: "Data", columns: ["a", "d"], rows: [[1, "x"]] }, "xlsx"),
  );
  return zipSync({ ...parts, "xl/worksheets/sheet1.xml": sheetXml }, { level: 1 });
}

const farCell = (row, column) =>
  strToU8(
    `<worksheet><sheetData><row r="${row}"><c r="${column}${row}"><v>1</v></c></row></sheetData></worksheet>`,
  );

/** Each concept lies under all three of the level above, so there are 3^60 paths. */
function lattice() {
  const level = (depth) => many(3, (at) => `c${depth}-${at}`);
  const links = many(60, (depth) =>
    level(depth).flatMap((above) => level(depth + 1).map((below) => `${above} > ${below}`)),
  );
  return [...links.flat(), "c60-0 > x", "c60-1 > y"].join("\n");
}

const INPUTS = {
  bytes: () => ({ table: new Uint8Array(limits.fileBytes + 1) }),
  rows: () => ({ table: `a,d\n${"1,x\n".repeat(limits.rows + 1)}` }),
  "far more rows": () => ({ table: "1,x\n".repeat(10 * limits.rows) }),
  columns: () => ({ table: many(limits.columns + 1, (at) => `c${at}`).join() }),
  "one long line": () => ({ table: "1,".repeat(20_000_000) }),
  "ARFF columns": () => ({ table: many(100_000, (at) => `@attribute c${at} real`).join("\n") }),
  classes: () => ({ table: `a,class\n${many(limits.concepts + 1, (at) => `1,k${at}`).join("\n")}` }),
  concepts: () => ({ table: SMALL, tree: many(limits.concepts + 1, (at) => `c${at}`).join("\n") }),
  "outline lines": () => ({ table: SMALL, tree: "c\n".repeat(10_000_000) }),
  levels: () => ({ table: SMALL, tree: chain(limits.levels + 1) }),
  "levels in a lattice": () => ({ table: SMALL, tree: many(5000, (at) => `c${at} > c${at + 1}`).join("\n") }),
  "levels in a path": () => ({ table: `a,d\n1,${"1.".repeat(100_000)}1` }),
  "unpacked bytes": async () => {
    const bytes = await workbook(randomBytes(300_000));
    // The archive's directory gives each part's size, 22 bytes before its name.
    const size = Buffer.from(bytes).lastIndexOf("xl/worksheets/sheet1.xml") - 22;
    new DataView(bytes.buffer).setUint32(size, limits.workbookBytes + 1, true);
    return { table: bytes };
  },
  "a far cell": async () => ({ table: await workbook(farCell(50_000, "BAA")) }),

  "the deepest tree": () => ({ table: SMALL, tree: chain(limits.levels) }),
  "a lattice of many paths": () => ({ table: SMALL, tree: lattice() }),
  "one name under thousands of parents": () => ({
    table: `a,class\n${many(3300, (at) => `${at % 9},g${at} > Other`).join("\n")}`,
    tree: many(3300, (at) => `h${at}\n  Other`).join("\n"),
  }),
  "the widest table": () => ({
    table: [
      many(limits.columns, () => "a long name ".repeat(20)),
      ...many(100, (row) => many(limits.columns, (at) => (row + at) % 3)),
    ].join("\n"),
  }),
  "long cells": () => ({
    table: `a\tb\td\n${[" ", "1", "(", "-", "a>", "1,"].map((piece) => `x${piece.repeat(200_000)}x\t1\t${piece}.`).join("\n")}`,
  }),
};

const outcome = await open(await INPUTS[process.argv[2]]()).then(
  (study) => {
    study.close();
    return { code: "opened" };
  },
  ({ code, message }) => ({ code, message }),
);
console.log(JSON.stringify({ ...outcome, megabytes: process.resourceUsage().maxRSS / 1024 }));
