import { sheetFromRows } from "roughcut";
import { expect, test } from "vitest";
import { withColumnRenamed, withoutColumn, withRole } from "../../web/src/state/changes";
import { newDoc } from "../../web/src/state/document";
import { createHistory } from "../../web/src/state/history";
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
  const other = withRole(doc, "constructor", "decision", (await studyOf(doc)).columns);
  const study = await studyOf(other);
  expect(study.columns.map(({ role }) => role)).toEqual(["condition", "decision", "condition"]);
  expect(study.concepts.map(({ name }) => name)).toEqual(["ANY", "p", "q"]);
  expect(withRole(other, "d", "decision", study.columns).tree).toBe(doc.tree);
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
  const study = await studyOf(withRole(withRole(wide, "a", "id"), "b", "id"));
  expect(study.columns.map(({ role }) => role)).toEqual(["ignore", "id", "condition", "decision"]);
});
