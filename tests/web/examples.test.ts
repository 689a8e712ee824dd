/** Each example does what its tip says. */

import { setCells, withColumns } from "roughcut";
import { expect, test } from "vitest";
import type { Doc } from "../../web/src/document/document";
import { examples } from "../../web/src/examples";
import { studyOf } from "./documents";

const docOf = (id: string) => examples.find((example) => example.id === id)?.doc() as Doc;
const edited = (doc: Doc, row: number, column: number, text: string) =>
  studyOf({ ...doc, sheet: setCells(doc.sheet, row, column, [[text]]) });

test.each(examples)("$id opens with nothing guessed, and gives rules or a ranking", async (example) => {
  const doc = example.doc();
  const study = await studyOf(doc);
  expect(study.notes).toEqual([]);
  const found =
    doc.decision === null ? await study.rankAlternatives() : (await study.levelSearch(doc.rules)).rules;
  expect(found.length).toBeGreaterThan(0);
  expect(doc.about?.text.match(/[.?](?: |$)/g)).toHaveLength(2);
});

test("hiring gives the paper's scores, and experience turns the decision", async () => {
  const study = await studyOf(docOf("hiring"));
  const { decision, cases } = await study.rank(study.newCases[0]);
  expect(decision).toBe("Reject");
  expect(cases.map(({ id }) => id).join(" ")).toBe("x6 x5 x3 x2 x4 x7 x1");
  expect(cases.map(({ score }) => Math.round(score * 42))).toEqual([28, 26, 21, 21, 16, 16, 14]);
  expect((await study.rank({ ...study.newCases[0], Experience: "High" })).decision).toBe("Accept");
});

test("the level search stops at concept 1 until objects 2 and 3 differ", async () => {
  const doc = docOf("levels");
  const { cut, rules } = await (await studyOf(doc)).levelSearch();
  expect(cut).toEqual(["1", "2.1"]);
  expect(rules.map(({ strength }) => strength)).toEqual([expect.closeTo(12), expect.closeTo(4)]);
  expect((await (await edited(doc, 2, 3, "3")).levelSearch()).cut).toEqual(["1.1", "1.2", "2.1"]);
});

test("flu has two reducts, and one once p5 has muscle pain", async () => {
  const doc = docOf("flu");
  const study = await studyOf(doc);
  expect(await study.dependency(["Headache", "Muscle pain", "Temperature"])).toBeCloseTo(2 / 3);
  expect((await study.reducts()).reducts).toHaveLength(2);
  expect((await (await edited(doc, 4, 2, "yes")).reducts()).reducts).toEqual([
    ["Headache", "Muscle pain", "Temperature"],
  ]);
});

test("the balanced student wins, until science together is worth more", async () => {
  const doc = docOf("students");
  const study = await studyOf(doc);
  const capacity = doc.scoring?.capacity ?? [];
  const ranked = await study.rankAlternatives(capacity);
  expect(ranked.map(({ id, score }) => `${id} ${score.toFixed(1)}`)).toEqual(["C 14.9", "A 13.9", "B 13.6"]);
  const [best] = await study.rankAlternatives(
    capacity.with(3, { attributes: ["Maths", "Physics"], value: 0.9 }),
  );
  expect(best.id).toBe("A");
});

test("the fleet's search stops at green truck, and decides the day's routes", async () => {
  const doc = docOf("fleet");
  const study = await studyOf(doc);
  expect((await study.levelSearch(doc.rules)).cut).toEqual([
    ...["cargo bike", "electric van", "green truck"],
    ...["diesel van", "diesel truck", "refrigerated truck"],
  ]);
  const answers = await study.classify(undefined, { ...doc.rules, method: doc.decideBy });
  expect(answers).toHaveLength(20);
  expect(answers.map(({ decision }) => decision)).toEqual(
    expect.arrayContaining(["electric van", "diesel truck"]),
  );
});

test("the cars' cut climbs as the minimum support rises", async () => {
  const study = await studyOf(docOf("cars"));
  const cuts = await Promise.all(
    [1, 5, 8].map(async (minSupport) => (await study.levelSearch({ minSupport })).cut),
  );
  expect(cuts.map((cut) => cut.length)).toEqual([7, 5, 2]);
});

test("the platypus is a mammal by the zoo's rules", async () => {
  const study = await studyOf(docOf("zoo"));
  expect(await study.classify(undefined, { method: "levelSearch" })).toMatchObject([{ decision: "mammal" }]);
});

test("glass has rules with thresholds, and other cuts to try", async () => {
  const doc = docOf("glass");
  const study = await studyOf(withColumns(doc, { Mg: { cuts: { method: "width", bins: 4 } } }));
  const { rules } = await study.levelSearch(doc.rules);
  expect(new Set(rules.flatMap(({ conditions }) => conditions.map(({ op }) => op)))).toEqual(
    new Set(["<=", ">"]),
  );
  expect((await study.cuts("Mg")).cuts).toHaveLength(3);
});
