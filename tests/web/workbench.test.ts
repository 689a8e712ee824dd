import { signal } from "@preact/signals";
import {
  guessesFor,
  replaceValue,
  type Sheet,
  setCells,
  sheetFromRows,
  withColumns,
  withOptions,
} from "roughcut";
import { expect, onTestFinished, test } from "vitest";
import { withColumnRenamed, withoutColumn } from "../../web/src/document/changes";
import { newDoc } from "../../web/src/document/document";
import { createHistory } from "../../web/src/state/history";
import { createOpener } from "../../web/src/state/opener";
import { studyOf } from "./documents";

const sheet = sheetFromRows(
  ["a", "constructor", "d"],
  [
    ["x", "p", "yes"],
    ["y", "q", "no"],
    ["x", "q", "no"],
  ],
);

test("a run of changes with one key is one step, and a change ends the redo", () => {
  const history = createHistory(0, () => 0);
  for (const value of [1, 2, 3]) history.push(value, "slider");
  history.push(4);
  history.undo();
  expect(history.present.value).toBe(3);
  history.undo();
  expect([history.present.value, history.canUndo.value]).toEqual([0, false]);
  history.redo();
  history.push(5, "slider");
  expect(history.canRedo.value).toBe(false);
  history.undo();
  expect(history.present.value).toBe(3);
});

test.each([
  [2 ** 28, 2],
  [2 ** 40, 1],
  [0, 200],
])("steps of %i bytes are kept %i deep", (bytes, depth) => {
  const history = createHistory(0, () => bytes);
  for (let value = 1; value <= 300; value++) history.push(value);
  while (history.canUndo.value) history.undo();
  expect(history.present.value).toBe(300 - depth);
});

test("a column's settings follow its name, and leave with it", () => {
  const doc = newDoc("Study", sheet, {
    columns: { a: { weight: 2 } },
    rules: { weights: { a: 3 } },
    alternatives: [{ attributes: ["a"], value: 0.5 }],
  });
  expect(withColumnRenamed(doc, 0, "b")).toMatchObject({
    columns: { b: { weight: 2 } },
    rules: { weights: { b: 3 } },
    alternatives: [{ attributes: ["b"] }],
  });
  const { columns, rules, alternatives } = withoutColumn(doc, 0);
  expect([columns, rules.weights, alternatives]).toEqual([{}, {}, []]);
});

test("the decision's tree waits with its column while another is the decision", async () => {
  const doc = newDoc("Study", sheet, { tree: "answer\n  yes\n  no" });
  const other = withOptions({ ...doc, ...(await guessesFor(doc)) }, { decision: "constructor" });
  const study = await studyOf(other);
  expect(study.columns.map(({ role }) => role)).toEqual(["condition", "decision", "condition"]);
  expect(study.concepts.map(({ name }) => name)).toEqual(["ANY", "p", "q"]);
  expect(withOptions(other, { decision: "d" }).tree).toBe(doc.tree);
});

test("a second id column takes the place of the first", async () => {
  const wide = newDoc(
    "Study",
    sheetFromRows(
      ["a", "b", "c", "d"],
      [
        ["1", "x", "p", "y"],
        ["2", "z", "q", "n"],
      ],
    ),
  );
  const study = await studyOf(withColumns(withColumns(wide, { a: { role: "id" } }), { b: { role: "id" } }));
  expect(study.columns.map(({ role }) => role)).toEqual(["ignore", "id", "condition", "decision"]);
});

/** Opens the sheet with a new case under it. `after` makes an edit, and waits for the study that follows. */
async function openWithCase() {
  const doc = signal(newDoc("Study", setCells(sheet, 3, 0, [["x", "p", "?"]])));
  const opener = createOpener(doc);
  onTestFinished(opener.dispose);
  async function after(change: (now: Sheet) => Sheet) {
    doc.value = { ...doc.value, sheet: change(doc.value.sheet) };
    await expect.poll(() => opener.opening.value, { timeout: 20_000 }).toBe(false);
    return opener.currentStudy.value;
  }
  return { first: await after((now) => now), after };
}

test("the study stays open while only a new case's conditions change", async () => {
  const { first, after } = await openWithCase();
  expect(await first?.classify()).toMatchObject([{ decision: "yes" }]);
  expect(await after((now) => setCells(now, 3, 0, [["unseen", "q"]]))).toBe(first);
  expect(first?.newCases).toEqual([{ a: "unseen", constructor: "q" }]);
  expect(await first?.classify()).toMatchObject([{ decision: "no" }]);
});

test.each<[string, (now: Sheet) => Sheet]>([
  ["a past case changes", (now) => setCells(now, 0, 0, [["y"]])],
  ["a value is renamed", (now) => replaceValue(now, 0, "x", "z")],
  ["the new case gets a decision", (now) => setCells(now, 3, 2, [["no"]])],
])("the study opens again when %s", async (_, change) => {
  const { first, after } = await openWithCase();
  const next = await after(change);
  expect(next).toBeDefined();
  expect(next).not.toBe(first);
});
