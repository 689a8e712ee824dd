import { rowsToCheckReport } from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { failure } from "./tables";

/** Loans are refused for a debt above 50, and else for no job. */
const rows = Array.from({ length: 240 }, (_, row) => {
  const [debt, job, town] = [(row * 38) % 100, row % 4 ? "yes" : "no", ["Ayr", "Bath", "Cork"][row % 3]];
  return [`$${debt}`, job, town, debt > 50 || job === "no" ? "refuse" : "grant"];
});
const tableOf = (rows) => ["debt,job,town,loan", ...rows].join("\n");
const policy = {
  method: "list",
  ruleList: [
    { conditions: [{ attribute: "debt", op: ">", value: 51.5 }], decision: "refuse" },
    { conditions: [{ attribute: "job", op: "=", value: "no" }], decision: "refuse" },
    { conditions: [], decision: "grant" },
  ],
};

describe("smallestChange", () => {
  test("goes just past a threshold, and writes the value as the column does", async () => {
    const study = await openStudy(tableOf(rows));
    expect(await study.smallestChange({ debt: "$80", Job: "no", town: "Ayr" }, policy)).toEqual({
      from: "refuse",
      to: "grant",
      changes: [
        { attribute: "debt", from: "$80", to: "$51" },
        { attribute: "job", from: "no", to: "yes" },
      ],
      size: expect.closeTo(1 + 29 / 98),
      exact: true,
    });
  });

  test("leaves fixed columns alone, and says when there is no way", async () => {
    const study = await openStudy(tableOf(rows));
    const ask = (settings) => study.smallestChange({ debt: 40, job: "yes" }, { ...policy, ...settings });
    expect((await ask({})).changes).toMatchObject([{ attribute: "debt", to: "$52" }]);
    expect((await ask({ fixed: ["debt"] })).changes).toMatchObject([{ attribute: "job", to: "no" }]);
    expect(await ask({ fixed: ["debt", "job"] })).toEqual({
      from: "grant",
      changes: [],
      size: 0,
      exact: true,
    });
    expect(await ask({ to: "grant" })).toMatchObject({ to: "grant", changes: [] });
    expect((await failure(ask({ fixed: ["dept"] }))).code).toBe("unknown-condition");
  });

  test.each(["choquet", "topsis", "list", "strength", "lem2"])("with %s, classify agrees", async (method) => {
    const study = await openStudy(tableOf(rows));
    const cells = { debt: 90, job: "no", town: "Cork" };
    const settings = { method, minConfidence: 0.7 };
    const { changes, to } = await study.smallestChange(cells, settings);
    const changed = { ...cells, ...Object.fromEntries(changes.map(({ attribute, to }) => [attribute, to])) };
    expect(to).toBe("grant");
    expect((await study.classify([changed], settings))[0].decision).toBe("grant");
  });
});

describe("rowsToCheck", () => {
  const slips = [5, 62, 150];
  const slipped = rows.map((row, at) =>
    slips.includes(at) ? row.with(3, row[3] === "grant" ? "refuse" : "grant") : row,
  );

  test.each(["choquet", "list"])("%s puts the rows with a wrong decision first", async (method) => {
    const study = await openStudy(tableOf(slipped));
    const found = await study.rowsToCheck({ method });
    const first = found.rows.slice(0, 3);
    expect(first.map(({ row }) => row).sort((a, b) => a - b)).toEqual(slips);
    for (const { row, actual, answer } of first) {
      expect([actual, answer.decision]).toEqual([slipped[row][3], rows[row][3]]);
      expect(answer.for.length).toBeGreaterThan(0);
      expect([...answer.for, ...answer.against].map((piece) => piece.row)).not.toContain(row);
    }
    const confidences = found.rows.map(({ answer }) => answer.confidence);
    expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
    expect([found.checked, found.total]).toEqual([240, 240]);
    expect(rowsToCheckReport(found, study.rowId).rows[0][0]).toBe(study.rowId(first[0].row));
  });

  test("does not count a row as checked when nothing can be learned without it", async () => {
    const study = await openStudy("a,y\nx,p\nx,p\nz,q");
    expect(await study.rowsToCheck()).toEqual({ rows: [], checked: 2, total: 3 });
  });

  test("does not depend on the order of the rows, and is bounded by sample and limit", async () => {
    const listed = async (table, settings) => {
      const found = await (await openStudy(tableOf(table))).rowsToCheck(settings);
      return { ...found, rows: found.rows.map(({ row, answer }) => [table[row], answer.confidence]) };
    };
    expect(await listed(slipped.toReversed())).toEqual(await listed(slipped));
    expect((await listed(slipped, { limit: 2 })).rows).toHaveLength(2);
    expect((await listed(slipped, { sample: 48 })).checked).toBe(48);
  });
});
