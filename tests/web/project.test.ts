import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  open,
  RoughcutError,
  readProject,
  ruleText,
  setCells,
  sheetFromRows,
  tableOf,
  writeProject,
} from "roughcut";
import { expect, test } from "vitest";
import { type Doc, newDoc } from "../../web/src/document/document";
import { examples } from "../../web/src/examples";
import { createPacker } from "../../web/src/storage/packer";
import { readDoc } from "../../web/src/storage/reading";
import { rowsOf, studyOf } from "./documents";

const fixture = readFileSync(new URL("fixtures/version-1.roughcut.json", import.meta.url), "utf8");

/** A document as plain data, whatever the coding of its cells. */
function plain({ sheet, columns = {}, ...rest }: Doc) {
  const settings = Object.entries(columns).filter(([, set]) => Object.keys(set).length > 0);
  const heads = sheet.columns.map(({ name, declared }) => ({ name, declared }));
  return JSON.parse(
    JSON.stringify({ ...rest, heads, settings: Object.fromEntries(settings), rows: rowsOf(sheet) }),
  );
}

const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.constantFrom("__proto__", "constructor", "</script>", '"', "\n", "\ud800", ""),
);
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const some = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(model, { requiredKeys: [] });
const settings = some({
  role: fc.constantFrom("condition", "decision", "id", "count", "ignore"),
  type: fc.constantFrom("nominal", "ordinal", "numeric"),
  order: fc.array(text),
  weight: share,
  tree: text,
  thresholds: fc.boolean(),
  cuts: fc.constantFrom(
    { method: "entropy" },
    { method: "width", bins: 3 },
    { method: "typed", at: [-1.5, 2] },
  ),
  keepSpelling: fc.boolean(),
  missingValues: fc.array(text),
  bins: fc.integer({ min: 2, max: 9 }),
});
const documents = fc
  .tuple(
    fc.array(fc.tuple(text, settings), { minLength: 1, maxLength: 5 }),
    fc.array(fc.array(text, { maxLength: 5 })),
    some({ title: text, tree: text, missing: fc.constantFrom("drop", "fill"), decimal: fc.constant(",") }),
    some({ voters: fc.nat(9), tune: fc.boolean(), orness: share, weights: fc.dictionary(text, share) }),
    some({
      minSupport: fc.nat(9),
      minAccuracy: share,
      siblings: fc.constant("apart"),
      weights: fc.constant("shapley"),
    }),
  )
  .map(([heads, rows, rest, ranking, rules]) => {
    const sheet = sheetFromRows(
      heads.map(([name]) => name),
      rows,
    );
    const columns = Object.fromEntries(sheet.columns.map(({ name }, index) => [name, heads[index][1]]));
    return newDoc("Study", sheet, { ...rest, columns, ranking, rules });
  });

test("any document comes back from its file as it was", async () => {
  const throughBytes = (saved: string) => new TextDecoder().decode(new TextEncoder().encode(saved));
  await fc.assert(
    fc.asyncProperty(documents, async (doc) => {
      expect(plain(await readProject(throughBytes(writeProject(doc))))).toEqual(plain(doc));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(examples)("the example $id comes back from its file as it was", async (example) => {
  const doc = example.doc();
  expect(plain(await readProject(writeProject(doc)))).toEqual(plain(doc));
});

test("a large table is autosaved as the text of its file, also after an edit", async () => {
  const rows = Array.from({ length: 30_001 }, (_, row) => [`r${row}`, `${row % 7}`, "é"]);
  const doc = newDoc("Large", sheetFromRows(["id", "a", "d"], rows));
  const edited = { ...doc, sheet: setCells(doc.sheet, 20_000, 1, [["changed"]]) };
  const pack = createPacker();
  for (const each of [doc, edited]) {
    const saved = await new Response(await pack(each)).text();
    expect(saved).toBe(writeProject(each));
    expect(rowsOf((await readProject(saved)).sheet).join()).toBe(rowsOf(each.sheet).join());
  }
});

test.each([1, 30_000])("a second table of %i rows is saved with the study", async (count) => {
  const rows = Array.from({ length: count }, (_, row) => [`r${row}`, '"']);
  const secondTable = sheetFromRows(["id", "a"], rows);
  const doc = newDoc("Study", sheetFromRows(["a", "d"], [["x", "y"]]), { secondTable });
  const back = await readProject(await new Response(await createPacker()(doc)).text());
  expect(rowsOf(back.sheet)).toEqual([["x", "y"]]);
  expect(back.secondTable && rowsOf(back.secondTable)).toEqual(rows);
});

test("a text that was overwritten is not in the file", () => {
  const sheet = setCells(sheetFromRows(["a"], [["secret"]]), 0, 0, [["public"]]);
  expect(writeProject(newDoc("Study", sheet))).not.toContain("secret");
});

test("a file of version 1 opens under any name, and gives its rules", async () => {
  const doc = await readDoc({ data: new TextEncoder().encode(`\ufeff${fixture}`), fileName: "vans.txt" });
  const study = await studyOf(doc);
  const { cut, rules } = await study.levelSearch(doc.rules);
  expect(doc.title).toBe("Vans");
  expect(study.columns[0]).toEqual({ name: "load", role: "condition", type: "ordinal", weight: 2 });
  expect(cut).toEqual(["electric", "hybrid", "diesel"]);
  expect(rules.map(ruleText)).toContain("IF load = heavy THEN diesel");
});

test.each([
  ["cut short", fixture.slice(0, 300), /damaged.*cut short/],
  ["newer", fixture.replace('"roughcut": 1', '"roughcut": 3'), /newer Roughcut.*format 3/],
  ["of another program", '{"name": "x"}', /not a Roughcut study/],
  ["null", "null", /not a Roughcut study/],
  ["short of a cell", fixture.replace("[0, 0, 1, 1, 2, 2, 2]", "[0]"), /cells of “load”/],
  ["out of range", fixture.replace("[0, 0, 1, 1, 2, 2, 2]", "[0, 0, 1, 1, 2, 2, 3]"), /cells of “load”/],
  ["wrong in a setting", fixture.replace('"weight": 2', '"weight": "2"'), /table\.0\.settings\.weight/],
  ["double in a name", fixture.replace('"name": "km"', '"name": "load"'), /two columns have one name/],
])("a file that is %s gets a message", async (_, saved, message) => {
  await expect(readProject(saved)).rejects.toThrow(message);
});

test("a file with any one part replaced opens, or is refused with a message", async () => {
  const paths = (node: unknown): string[][] =>
    Object.entries(typeof node === "object" ? (node ?? {}) : {}).flatMap(([key, child]) => [
      [key],
      ...paths(child).map((path) => [key, ...path]),
    ]);
  const mutated = fc
    .tuple(
      fc.constantFrom(...paths(JSON.parse(fixture))),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), text, fc.constant(undefined)),
    )
    .map(([path, value]) => {
      const json = JSON.parse(fixture);
      path.slice(0, -1).reduce((node, key) => node[key], json)[path[path.length - 1]] = value;
      return JSON.stringify(json);
    });
  const spliced = fc
    .tuple(fc.nat(fixture.length), fc.nat(4), text)
    .map(([at, length, junk]) => fixture.slice(0, at) + junk + fixture.slice(at + length));
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutated, spliced), async (saved) => {
      try {
        (await open(tableOf(await readProject(saved)))).close();
        opened++;
      } catch (error) {
        expect(error).toBeInstanceOf(RoughcutError);
        expect((error as RoughcutError).code).not.toBe("internal");
      }
    }),
    { seed: 2, numRuns: 1500 },
  );
  expect(opened).toBeGreaterThan(50);
});

test("the manual's sample file opens", async () => {
  const guide = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");
  const study = await studyOf(
    await readProject(guide.split("## The project file")[1].split(/```(?:json)?/)[1]),
  );
  expect((await study.rank(study.newCases[0])).decision).toBe("bike");
});
