import { readFileSync } from "node:fs";
import { open, readProject, readTable, tableOf, writeProject } from "roughcut";
import { expect, onTestFinished, test } from "vitest";

const fixture = (name: string) => readFileSync(new URL(`../web/fixtures/${name}`, import.meta.url));

async function opened(options) {
  const study = await open(options);
  onTestFinished(() => study.close());
  return study;
}

const table = fixture("version-2.roughcut.json");

test("a saved study opens with its columns and its tree, from text or from bytes", async () => {
  for (const data of [table, table.toString()]) {
    const study = await opened({ table: data });
    expect(study.columns.map(({ name, role, type }) => `${name} ${role} ${type}`)).toEqual([
      "van decision nominal",
      "load condition ordinal",
      "km condition numeric",
      "driver ignore nominal",
    ]);
    expect(study.concepts.map(({ name }) => name)).toEqual(["ANY", "green", "electric", "hybrid", "diesel"]);
    expect(study.notes.map(({ code }) => code)).toEqual(["order"]);
  }
});

test("its settings are the defaults, less those for an ignored column, and a call's own come first", async () => {
  const study = await opened({ table });
  const [newCase] = study.newCases;
  const measures = async (options?) =>
    (await study.explainScore(newCase, 0, options)).steps.map(({ measure }) => measure);
  expect(await study.measure(["load"])).toBe(0.7);
  expect(await measures({ measure: undefined })).toEqual(await measures());
  expect(await measures({ measure: "dependency" })).not.toEqual(await measures());
  const least = async (options?) =>
    Math.min(...(await study.rules(options)).rules.map(({ support }) => support));
  expect([await least(), await least({ minSupport: 1 })]).toEqual([2, 1]);
  await expect(study.rules({ minSuport: 1 })).rejects.toThrow("minSupport");
});

test("classify decides its second table by its method", async () => {
  const study = await opened({ table });
  const project = await readProject(table);
  const { rules, costs, minConfidence, secondTable } = project;
  const plain = await opened(tableOf(project));
  const answers = await study.classify();
  expect(answers).toEqual(
    await plain.classify(secondTable, { ...rules, method: "lem2", costs, minConfidence }),
  );
  expect(answers.map(({ by }) => by)).toEqual(["rules", "rules"]);
  expect((await study.classify(study.newCases, { method: "choquet" }))[0].by).toBe("rows");
  expect((await study.evaluate({ folds: 2 })).settings.method).toBe("lem2");
});

test("options given to open are laid over the file's", async () => {
  const study = await opened({ table, columns: { load: { role: "decision" }, km: { weight: 3 } } });
  expect(study.columns.map(({ role }) => role)).toEqual(["condition", "decision", "condition", "ignore"]);
  expect(study.columns[2].weight).toBe(3);
  expect((await study.classify([{ km: 20 }]))[0].decision).toBe("light");
  await expect(open({ table, colums: {} })).rejects.toThrow("columns");
});

test("a file of format 2 is written back with all that it held", async () => {
  expect(JSON.parse(writeProject(await readProject(table)))).toEqual(JSON.parse(table.toString()));
});

test("a file of format 1 opens, and a damaged one says so", async () => {
  const old = fixture("version-1.roughcut.json");
  expect((await (await opened({ table: old })).levelSearch()).cut).toEqual(["electric", "hybrid", "diesel"]);
  await expect(open({ table: old.subarray(0, 200) })).rejects.toMatchObject({ code: "damaged-project" });
});

test("a study is told from a table of JSON by its content, in any order of its keys", async () => {
  const { roughcut, ...rest } = JSON.parse(table.toString());
  expect((await opened({ table: JSON.stringify({ ...rest, roughcut }) })).rowCount).toBe(7);
  const rows = '[{"a":"x","d":"yes"},{"a":"y","d":"no"}]';
  expect((await opened({ table: rows, fileName: "rows.json" })).rowCount).toBe(2);
});

const SUPPLIERS = "Supplier,price,quality\nAlpha,5200,7\nBeta,4900,6\nGamma,6100,9\nDelta,5600,8";

test("rows are ranked by the preferences that the file holds", async () => {
  const { sheet } = await readTable(SUPPLIERS);
  const best = async (preferences) => {
    const columns = { price: { direction: "cost" } };
    const project = {
      id: "s",
      title: "",
      sheet,
      ranking: {},
      rules: {},
      decision: null,
      columns,
      preferences,
    };
    return (await (await opened({ table: writeProject(project) })).rankAlternatives())[0].id;
  };
  expect(
    await best([
      [1, 0],
      [0, 3],
      [3, 2],
    ]),
  ).toBe("Beta");
  expect(
    await best([
      [2, 3],
      [3, 0],
      [0, 1],
    ]),
  ).toBe("Gamma");
});

test("a capacity of format 1 still scores the rows' own numbers", async () => {
  const { sheet } = await readTable(SUPPLIERS.replace(/$/gm, ",x").replace(",x", ",class"));
  const alternatives = [{ attributes: ["price"], value: 0.5 }];
  const file = writeProject({ id: "s", title: "", sheet, ranking: {}, rules: {}, alternatives });
  const [best] = await (
    await opened({ table: file.replace('"roughcut":2', '"roughcut":1') })
  ).rankAlternatives();
  expect([best.id, best.score]).toEqual(["Gamma", 9 + 0.5 * (6100 - 9)]);
});
