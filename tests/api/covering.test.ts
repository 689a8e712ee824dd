import type { RuleSettings, Study } from "roughcut";
import { describe, expect, test } from "vitest";
import { hasShared, openStudy, sharedText } from "./support";

/** The example with which Grzymala-Busse teaches LEM2. */
const FLU = `temperature,headache,weakness,nausea,flu
very high,yes,yes,no,yes
high,yes,no,yes,yes
normal,no,no,no,no
normal,yes,yes,yes,yes
high,no,yes,no,yes
high,no,no,no,no
normal,no,yes,no,no`;
const WITH_CONFLICT = `${FLU}\nnormal,no,yes,no,yes`;

async function ruleTexts(study: Study, settings: RuleSettings): Promise<string[]> {
  const { rules } = await study.rules(settings);
  return rules
    .map(
      (rule) =>
        `${rule.conditions.map((c) => `${c.attribute} ${c.op} ${c.value}`).join(" & ")} -> ${rule.decision}`,
    )
    .sort();
}

test("LEM2 gives the textbook's rules for flu", async () => {
  expect(await ruleTexts(await openStudy(FLU), { method: "lem2" })).toEqual([
    "headache = no & weakness = no -> no",
    "headache = yes -> yes",
    "temperature = high & weakness = yes -> yes",
    "temperature = normal & headache = no -> no",
  ]);
});

test("LEM2 leaves a conflict out of its certain rules, and takes it into its possible ones", async () => {
  const study = await openStudy(WITH_CONFLICT);
  expect(await ruleTexts(study, { method: "lem2" })).toEqual([
    "headache = no & weakness = no -> no",
    "headache = yes -> yes",
    "temperature = high & weakness = yes -> yes",
  ]);
  const possible = { method: "lem2", approximation: "possible" } as const;
  expect(await ruleTexts(study, possible)).toEqual([
    "headache = no & weakness = no -> no",
    "nausea = yes -> yes",
    "temperature = normal & headache = no -> no",
    "weakness = yes -> yes",
  ]);
  expect(await ruleTexts(study, { ...possible, minAccuracy: 0.7 })).not.toContain(
    "temperature = normal & headache = no -> no",
  );
});

describe.each(["lem2", "cn2", "aq"] as const)("%s", (method) => {
  test("bounds a number from both sides", async () => {
    const rows = [10, 20, 30, 40, 50, 60].map(
      (dose) => `${dose + 0.5},${dose === 30 || dose === 40 ? "good" : "bad"}`,
    );
    const study = await openStudy(["dose,effect", ...rows].join("\n"));
    const { rules, covered } = await study.rules({ method });
    expect([rules.length, covered]).toEqual([3, 1]);
    expect(rules.find((rule) => rule.decision === "good")?.conditions.map((c) => c.op)).toEqual([">", "<="]);
  });

  test("uses the broadest concept of a column's tree", async () => {
    const table = "town,tax\nParis,low\nLyon,low\nBonn,high\nKiel,high";
    const tree = "France\n  Paris\n  Lyon\nGermany\n  Bonn\n  Kiel";
    const study = await openStudy(table, { columns: { town: { role: "condition", tree } } });
    expect(await ruleTexts(study, { method })).toEqual(["town in France -> low", "town in Germany -> high"]);
  });

  test("honours minSupport and minAccuracy", async () => {
    const { rules } = await (await openStudy(WITH_CONFLICT)).rules({
      method,
      minSupport: 3,
      minAccuracy: 0.75,
    });
    expect(rules.length).toBeGreaterThan(0);
    expect(rules.filter((rule) => rule.support < 3 || rule.accuracy < 0.75)).toEqual([]);
  });
});

test.skipIf(!hasShared).each([
  { method: "lem2", without: "ecoli", peer: 0.843 },
  { method: "cn2", without: "diabetes", peer: 0.865 },
] as const)(
  "$method comes within a point of RoughSets on public tables",
  async ({ method, without, peer }) => {
    const names =
      "zoo vote breast-cancer lymphography soybean car tic-tac-toe iris wine glass ecoli diabetes heart"
        .split(" ")
        .filter((name) => name !== without);
    let sum = 0;
    for (const name of names) {
      const study = await openStudy(sharedText(`data/${name}.csv`));
      const folds = Array.from({ length: study.rowCount }, (_, row) => row % 10);
      sum += (await study.evaluate({ method, folds })).accuracy;
    }
    expect(sum / names.length).toBeGreaterThan(peer - 0.01);
  },
);
