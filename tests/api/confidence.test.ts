import { describe, expect, test } from "vitest";
import { generate } from "./generated.mjs";
import { hasShared, openStudy, sharedBytes } from "./support";
import { lines } from "./tables";

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length;

describe.each(["choquet", "strength", "lem2"])("%s", (method) => {
  test("is right about as often as it says, on its sure answers and on its doubtful ones", async () => {
    // One table of this size would be off by about 0.03 by the luck of its sample alone.
    const answers = [];
    for (const seed of [1, 2, 3, 4]) {
      const [header, ...rows] = generate({ rows: 2000, nominal: 6, noise: 0.3, signal: 0.45, seed }).split(
        "\n",
      );
      const study = await openStudy(lines(header, ...rows.slice(0, 1000)));
      answers.push(...(await study.classify(lines(header, ...rows.slice(1000)), { method })));
    }
    answers.sort((a, b) => a.confidence - b.confidence);
    const halves = [answers.slice(0, 2000), answers.slice(2000)].map((half) => {
      const right = mean(half.map(({ decision, actual }) => Number(decision === actual)));
      expect(Math.abs(mean(half.map(({ confidence }) => confidence)) - right)).toBeLessThan(0.05);
      return right;
    });
    expect(halves[1]).toBeGreaterThan(halves[0] + 0.05);
  });
});

test.skipIf(!hasShared)(
  "on the credit table, rules that are certain claim no more than they get right",
  async () => {
    const study = await openStudy(sharedBytes("data/noisy/credit.a.arff"), { fileName: "credit.a.arff" });
    const { calibration, accuracy, tested } = await study.evaluate({ method: "lem2", curve: true });
    const confidence = calibration.reduce((sum, band) => sum + band.count * band.confidence, 0) / tested;
    expect(Math.abs(confidence - accuracy)).toBeLessThan(0.05);
  },
);

/** Trucks are told from vans, but tankers only poorly from tippers. A case of "mixed" load could be anything. */
const fleet = lines(
  "load,n,vehicle",
  "bulk,60,Truck > Tanker",
  "bulk,40,Truck > Tipper",
  "parcels,200,Van",
  "mixed,55,Van",
  "mixed,25,Truck > Tanker",
  "mixed,20,Truck > Tipper",
);
const openFleet = () => openStudy(fleet, { columns: { n: { role: "count" } } });
const loads = ["parcels", "bulk", "mixed"].map((load) => ({ load }));
const method = "average";

test("an unsure answer climbs the tree, and at the top goes to a person", async () => {
  const study = await openFleet();
  const [sure, climbed, handed] = await study.classify(loads, { method, minConfidence: 0.8 });
  expect(sure).toMatchObject({ decision: "Van", overruled: [] });
  expect(climbed).toMatchObject({
    decision: "Truck",
    overruled: [{ decision: "Truck > Tanker", by: "minConfidence" }],
  });
  expect(climbed.confidence).toBeCloseTo(climbed.shares["Truck > Tanker"] + climbed.shares["Truck > Tipper"]);
  expect(handed).toMatchObject({
    decision: "ANY",
    reason: expect.stringMatching(/Van is not sure enough, so ask a person/),
  });

  const { curve } = await study.evaluate({ method, curve: true });
  const point = curve.find(({ minConfidence }) => minConfidence === 0.8);
  const scored = await study.evaluate({ method, minConfidence: 0.8 });
  expect(point).toMatchObject({ answered: 0.75, right: 1 });
  expect(scored.answered).toBe(point.answered);
  expect(scored.accuracy).toBeCloseTo(point.answered * point.exactlyRight);
  expect(curve[0].answered).toBe(1);
});

test("costs choose the answer of least expected cost, and validation counts them", async () => {
  const study = await openFleet();
  const costs = [{ actual: "Truck", predicted: "Van", cost: 5 }];
  const answers = await study.classify(loads, { method, costs });
  expect(answers.map(({ decision }) => decision)).toEqual(["Van", "Truck > Tanker", "Truck > Tanker"]);
  expect(answers[2].overruled).toMatchObject([{ decision: "Van", by: "costs" }]);
  expect(answers[2].against[0].decision).toBe("Van");
  const { cost, confusion } = await study.evaluate({ method, costs });
  const price = ({ actual, predicted }) => (actual === predicted ? 0 : predicted === "Van" ? 5 : 1);
  expect(cost).toBeCloseTo(confusion.reduce((sum, cell) => sum + cell.count * price(cell), 0) / 400);
});

test("treating classes equally finds a rare class", async () => {
  const table = lines("sign,n,ill", "none,900,no", "none,5,yes", "rash,70,no", "rash,25,yes");
  const study = await openStudy(table, { columns: { n: { role: "count" } } });
  expect((await study.evaluate({ method })).balancedAccuracy).toBe(0.5);
  expect((await study.evaluate({ method, balanced: true })).balancedAccuracy).toBeGreaterThan(0.85);
});

test("a contested case cites a rule for each side, and a tie says how it was broken", async () => {
  const rows = ["a,b,d", "p,x,one", "p,y,one", "q,z,two", "r,z,two"];
  const decide = async (table) =>
    (await (await openStudy(table)).classify([{ a: "p", b: "z" }], { method: "strength" }))[0];
  const equal = await decide(lines(...rows));
  expect(equal).toMatchObject({
    tieBreak: "first",
    for: [{ decision: "one", vote: 0.5 }],
    against: [{ decision: "two" }],
  });
  expect(equal.reason).toMatch(/If a = p then one\. Against it: if b = z then two\.$/);
  expect(equal.reason).not.toMatch(/commonest/);
  expect(equal.confidence).toBeLessThan(0.9);
});
