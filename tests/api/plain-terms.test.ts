import { listReport, open, printedPhrases } from "roughcut";
import { expect, test } from "vitest";

const table = "smoker,price,fit,outcome\n0,$400,poor,a\n1,$900,fair,b\n1,$1500,good,a\n0,$250,excellent,b";

test.each([
  ["smoker", ">", 0, "smoker = 1"],
  ["smoker", "<=", 0, "smoker = 0"],
  ["price", ">", 500, "price > $500"],
  ["fit", ">", "poor", "fit ≥ fair"],
  ["fit", ">", "good", "fit = excellent"],
  ["fit", "<=", "fair", "fit ≤ fair"],
] as const)("%s %s %s reads as %s", async (attribute, op, value, phrase) => {
  const study = await open({ table });
  expect(printedPhrases([{ attribute, op, value }], study.details)).toEqual([phrase]);
});

test("the export of a list numbers its rules and says that the first match decides", async () => {
  const { rules } = await (await open({ table })).rules({ method: "list" });
  const { columns, rows, lines } = listReport(rules);
  expect([columns[0], ...rows.map(([place]) => place)]).toEqual(["order", ...rules.map((_, at) => at + 1)]);
  expect(lines?.[0]).toContain("the first that matches decides");
});
