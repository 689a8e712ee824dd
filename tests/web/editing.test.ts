/** An edit changes what was edited, and nothing else. */

import fc from "fast-check";
import {
  readProject,
  type Study,
  setCells,
  sortInWorker,
  withColumns,
  withOptions,
  withoutSettings,
  writeProject,
} from "roughcut";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  withColumnRenamed,
  withNewColumn,
  withoutColumn,
  withoutRows,
  withRows,
} from "../../web/src/document/changes";
import type { Doc } from "../../web/src/document/document";
import { examples } from "../../web/src/examples";
import { createWorkbench, type Workbench } from "../../web/src/state/workbench";
import { readAndGuess } from "../../web/src/storage/reading";
import { rename } from "../../web/src/tree/edits";
import { treeOf } from "../../web/src/tree/model";
import { withTree } from "../../web/src/tree/writing";
import { rowsOf } from "./documents";

const DEALS = `Client,Outcome,size,town,price,visits
c1,won,small,Lyon,"$1,200",1
c2,lost,large,Bonn,"$95,000",4
c3,won,medium,Paris,"$2,500",2
c4,lost,large,Lyon,"$250,000",1
c5,won,small,Rome,$900,3
c6,lost,medium,Oslo,"$40,000",5
c7,won,small,Bern,"$3,000",2
c8,?,large,Lyon,"$80,000",3`;
const SECOND = "TOWN,size,price,visits\nlyon,small,$950,1\nBonn,large,$90000,4\nOslo,medium,$30000,5";

async function studyIn(workbench: Workbench): Promise<Study> {
  await vi.waitFor(() => expect(workbench.opening.value).toBe(false), { interval: 1, timeout: 60_000 });
  expect(workbench.openError.value).toBeUndefined();
  expect(workbench.messages.value.filter(({ tone }) => tone === "error")).toEqual([]);
  return workbench.currentStudy.value as Study;
}

async function start(from: string | Doc = DEALS, rest: Partial<Doc> = {}) {
  const doc = typeof from === "string" ? await readAndGuess({ data: from }) : from;
  const workbench = createWorkbench({ ...doc, ...rest });
  onTestFinished(workbench.dispose);
  return { workbench, study: await studyIn(workbench) };
}

const kinds = ({ columns }: Study) => columns.map(({ role, type }) => `${role} ${type}`);

function renameValue(workbench: Workbench, study: Study, column: number, from: string, to: string): void {
  const detail = study.details[column];
  const tree = treeOf(detail);
  const next = rename(tree, tree.get(from), to);
  workbench.edit((doc) => withTree(doc, detail, [tree, next], { renamed: [from, to], cells: true }).doc);
}

test("renaming the decision leaves it the decision", async () => {
  const { workbench, study } = await start();
  workbench.edit((doc) => withColumnRenamed(doc, 1, "Deal"));
  const after = await studyIn(workbench);
  expect(after.columns[1]).toMatchObject({ name: "Deal", role: "decision" });
  expect(kinds(after)).toEqual(kinds(study));
  expect(JSON.stringify(workbench.doc.value.notes)).not.toContain("Outcome");
});

test.each(examples)("no rename changes a role or a type in the example $id", async (example) => {
  const { workbench, study } = await start(example.doc());
  for (const at of study.columns.keys())
    workbench.edit((doc) => withColumnRenamed(doc, at, at ? `notes ${at}` : "class"));
  expect(kinds(await studyIn(workbench))).toEqual(kinds(study));
});

test("a condition stays one when an edit makes its values all differ", async () => {
  const { workbench, study } = await start();
  workbench.editSheet((sheet) => setCells(sheet, 3, 3, [["Kiev"]]));
  expect(kinds(await studyIn(workbench))).toEqual(kinds(study));
  expect(study.columns[3].role).toBe("condition");
});

test.each(["NA", "NULL", "nan"])(
  "a decision renamed to %s keeps its rows, and can be renamed back",
  async (name) => {
    const { workbench, study } = await start();
    renameValue(workbench, study, 1, "won", name);
    const after = await studyIn(workbench);
    expect(after.concepts.find((concept) => concept.name === name)?.count).toBe(4);
    renameValue(workbench, after, 1, name, "won");
    expect((await studyIn(workbench)).concepts).toEqual(study.concepts);
  },
);

test("a typed capacity sleeps while its column is ignored, and loses only that column's sets with it", async () => {
  const measure = [
    { attributes: ["town"], value: 0.2 },
    { attributes: ["size"], value: 0.5 },
  ];
  const { workbench } = await start(DEALS, { ranking: { measure } });
  async function decide() {
    const study = await studyIn(workbench);
    return (await study.rank(study.newCases[0], workbench.inForce.value.ranking)).decision;
  }
  workbench.editColumns({ town: { role: "ignore" } });
  expect(await decide()).toBe("lost");
  workbench.editColumns({ town: { role: "condition" } });
  await decide();
  expect(workbench.inForce.value.ranking.measure).toEqual(measure);
  workbench.edit((doc) => withoutColumn(doc, 3));
  expect(await decide()).toBe("lost");
  workbench.editRanking({ measure: "information" });
  expect(workbench.doc.value.typedMeasure).toEqual([measure[1]]);
});

test("another decision, none, and the first again leave every column as it was", async () => {
  const { workbench, study } = await start();
  for (const decision of ["visits", null, "price", "Outcome"]) {
    workbench.edit((doc) => withOptions(doc, { decision }));
    const now = (await studyIn(workbench)).columns.find(({ role }) => role === "decision");
    expect(now?.name ?? null).toBe(decision);
  }
  expect(kinds(await studyIn(workbench))).toEqual(kinds(study));
});

test("a tree read from level columns comes back with its decision", async () => {
  const { workbench, study } = await start(
    "legs,fur,family,genus,species\n4,yes,cats,Felis,cat\n4,no,cats,Panthera,lion\n2,no,crows,Corvus,raven",
  );
  const names = ({ concepts }: Study) => concepts.map(({ name }) => name);
  expect(names(study)).toContain("Felis");
  for (const other of ["fur", null]) {
    for (const decision of [other, "species"]) {
      workbench.edit((doc) => withOptions(doc, { decision }));
      await studyIn(workbench);
    }
    expect(names(await studyIn(workbench))).toEqual(names(study));
  }
});

test("a guess's fix undoes it and takes its note away, and a reset brings the guess back", async () => {
  const { workbench, study } = await start();
  const noted = () => workbench.guessed.value.notes?.find(({ code }) => code === "order");
  expect(study.details[2].values).toEqual(["small", "medium", "large"]);
  await workbench.applyFix(noted().fixes[0]);
  expect((await studyIn(workbench)).columns[2].type).toBe("nominal");
  expect(noted()).toBeUndefined();
  workbench.edit((doc) => withoutSettings(doc, ["size"]));
  expect((await studyIn(workbench)).details[2].values).toEqual(["small", "medium", "large"]);
});

test("a note that quotes cells goes when they are edited, and the guess stays", async () => {
  const { workbench } = await start();
  const codes = () => workbench.guessed.value.notes?.map(({ code }) => code);
  workbench.editSheet((sheet) => setCells(sheet, 0, 5, [["2"]]));
  expect(codes()).toContain("order");
  workbench.editSheet((sheet) => setCells(sheet, 0, 2, [["large"]]));
  expect(codes()).not.toContain("order");
  expect((await studyIn(workbench)).columns[2].type).toBe("ordinal");
});

test("a column added to a table is guessed, and the others are not guessed again", async () => {
  const { workbench, study } = await start();
  const block = ["low", "high", "medium", "low", "high", "low", "medium", "high"].map((text) => [text]);
  workbench.editSheet((sheet) => setCells(sheet, 0, 6, block));
  workbench.edit((doc) => withColumnRenamed(withNewColumn(doc, 7), 7, "class"));
  expect(kinds(await studyIn(workbench))).toEqual([
    ...kinds(study),
    "condition ordinal",
    "condition nominal",
  ]);
});

test("names and criteria arrive with no decision, and one click gives them one", async () => {
  const { workbench, study } = await start(
    "Supplier,price,days,quality\nAlpha,5200,12,7.5\nBeta,4900,20,6\nGamma,6100,7,9\nDelta,5600,10,8.2\nEpsilon,6400,25,5\nZeta,5050,14,7",
  );
  expect(study.columns.map(({ role }) => role)).toEqual(["id", "condition", "condition", "condition"]);
  await workbench.applyFix(workbench.doc.value.notes[0].fixes[0]);
  expect((await studyIn(workbench)).columns[3].role).toBe("decision");
  expect(workbench.guessed.value.notes?.map(({ code }) => code)).not.toContain("no-decision");
});

test("preferences stay with their rows as others come and go", async () => {
  const doc = {
    ...(await readAndGuess({ data: DEALS })),
    preferences: [
      [4, 1],
      [2, 0],
    ],
  } as Doc;
  const next = withoutRows(withRows(doc, 2, [["new"]]), [0]);
  expect(next.preferences?.map((pair) => pair.map((row) => rowsOf(next.sheet)[row][0]))).toEqual([
    ["c5", "c2"],
  ]);
});

/** All that a study says, by place and not by name. */
async function findings(workbench: Workbench) {
  const study = await studyIn(workbench);
  const { ranking, rules, secondTable, costs } = workbench.inForce.value;
  const cells = rowsOf(workbench.doc.value.sheet);
  const column = (name: string) => study.columns.findIndex((each) => each.name === name);
  const firstRow = (name: string, value: string | number) =>
    cells.findIndex((row) => row[column(name)] === value);
  const decision = (value: string) => firstRow(study.columns[1].name, value);
  const ranked = await study.rank(study.newCases[0], ranking);
  return {
    kinds: kinds(study),
    sizes: study.details.map(({ valueCount, weight }) => [valueCount, weight]),
    order: study.details[2].values.map((value) => firstRow(study.columns[2].name, value)),
    ranking: ranked.cases.map(({ row, score }) => [row, score.toFixed(9)]),
    answers: (await study.classify(secondTable, ranking)).map((answer) => [
      decision(answer.decision),
      answer.score?.toFixed(9),
    ]),
    rules: (await study.rules(rules)).rules
      .map((rule) => `${decision(rule.decision)} ${rule.strength}`)
      .sort(),
    costs: costs?.map(({ actual, predicted }) => [decision(actual), decision(predicted)]),
    list: rules.ruleList?.map((rule) => [
      decision(rule.decision),
      rule.conditions.map((each) => firstRow(each.attribute, each.value)),
    ]),
  };
}

test("random renames, sorts, undos, saves and reopenings change only the names that were edited", async () => {
  const secondTable = (await readAndGuess({ data: SECOND })).sheet;
  const first = withColumns(
    {
      ...(await readAndGuess({ data: DEALS })),
      secondTable,
      ranking: {
        measure: [
          { attributes: ["town"], value: 0.3 },
          { attributes: ["size", "price"], value: 0.8 },
        ],
      },
      rules: {
        method: "strength",
        weights: { town: 3, visits: 0.5 },
        ruleList: [{ conditions: [{ attribute: "town", op: "=", value: "Lyon" }], decision: "won" }],
      },
      costs: [{ actual: "won", predicted: "lost", cost: 4 }],
    },
    { price: { weight: 2 } },
  );
  const expected = await findings((await start(first)).workbench);
  const columnName = fc.constantFrom(
    "id",
    "class",
    "Notes",
    "count",
    "Timestamp",
    "zip",
    "Deal",
    "constructor",
    "town",
  );
  const valueName = fc.constantFrom("NA", "low", "high", "1", "2.5", "x", "Yes", "a, b", "2024-01-02");
  const step = fc.oneof(
    fc.tuple(fc.constant("column"), fc.nat(5), columnName),
    fc.tuple(fc.constant("value"), fc.constantFrom(1, 2, 3), valueName, fc.nat(7)),
    fc.tuple(fc.constantFrom("sort", "undo", "reopen"), fc.nat(5)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 8 }), async (steps) => {
      let workbench = createWorkbench(first);
      const table = () => [
        workbench.doc.value.sheet.columns.map(({ name }) => name),
        ...rowsOf(workbench.doc.value.sheet),
      ];
      let wanted = [table()];
      try {
        for (const [kind, column, name, row] of steps) {
          const study = await studyIn(workbench);
          const now = wanted.at(-1);
          const taken = (texts: string[]) => texts.some((text) => text.toLowerCase() === name.toLowerCase());
          if (kind === "column" && !taken(now[0])) {
            workbench.edit((doc) => withColumnRenamed(doc, column, name));
            wanted.push(now.with(0, now[0].with(column, name)));
          } else if (kind === "value" && !taken(now.slice(1).map((cells) => cells[column]))) {
            const from = now[1 + (row % 7)][column];
            renameValue(workbench, study, column, from, name);
            wanted.push(
              now.map((cells, at) => (at > 0 && cells[column] === from ? cells.with(column, name) : cells)),
            );
          } else if (kind === "sort") {
            await sortInWorker(workbench.doc.value.sheet, column, true);
          } else if (kind === "undo" && wanted.length > 1) {
            workbench.undo();
            wanted.pop();
          } else if (kind === "reopen") {
            const saved = writeProject(workbench.doc.value);
            workbench.dispose();
            workbench = createWorkbench(await readProject(saved));
            wanted = [now];
          }
          expect(table()).toEqual(wanted.at(-1));
          expect(workbench.doc.value.id).toBe(first.id);
          expect(await findings(workbench)).toEqual(expected);
        }
      } finally {
        workbench.dispose();
      }
    }),
    { seed: 12, numRuns: 60 },
  );
});
