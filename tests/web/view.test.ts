import { sheetFromRows } from "roughcut";
import { expect, onTestFinished, test } from "vitest";
import { withColumnRenamed } from "../../web/src/document/changes";
import { newDoc } from "../../web/src/document/document";
import { createWorkbench } from "../../web/src/state/workbench";

const doc = newDoc(
  "Study",
  sheetFromRows(
    ["a", "d"],
    [
      ["x", "yes"],
      ["y", "no"],
    ],
  ),
);

function workbenchOn(choices: Record<string, unknown>) {
  const workbench = createWorkbench(doc);
  onTestFinished(workbench.dispose);
  workbench.showView({ tab: "rules", choices });
  return workbench;
}

test("choices of columns follow a rename and its undoing, and other texts do not", () => {
  const chosen = (name: string) => ({ "x.columns": [name], "x.folds": { column: name }, "x.concept": "a" });
  const workbench = workbenchOn(chosen("a"));
  workbench.edit((now) => withColumnRenamed(now, 0, "b"));
  expect(workbench.choices.value).toEqual(chosen("b"));
  workbench.undo();
  expect(workbench.choices.value).toEqual(chosen("a"));
});

test("each loaded document has its own view, even a second copy of one study", () => {
  const workbench = workbenchOn({ "x.view": "steps" });
  workbench.load({ ...doc });
  expect(workbench.chosenView.value).toEqual({ tab: undefined, caseIndex: 0, choices: {} });
  workbench.undo();
  expect(workbench.chosenView.value).toEqual({ tab: "rules", caseIndex: 0, choices: { "x.view": "steps" } });
});
