import { open } from "roughcut";
import { beforeAll, describe, expect, test } from "vitest";
import { runners } from "./code-runners";
import { openStudy } from "./support";
import { failure } from "./tables";

function draws(seed: number) {
  let state = seed * 7919;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

const LONG = `long ${"word ".repeat(60)}end`;
const SIZES = ["small", "medium", "large", "x-large"];
const DECISIONS = ['it\'s "bad" */ --', "=1+1 \\n </script>", `é ${LONG}`];
const range = (length, each) => Array.from({ length }, (_, at) => each(at));
const day = (at) => new Date(Date.UTC(2024, 0, 1 + 9 * at)).toISOString().slice(0, 10);

/**
 * `cells` are what the table holds, and `unseen` what only a case does. `input` turns a cell into the form that
 * the code's opening comment asks for.
 */
const COLUMNS = [
  {
    name: "a \"b\" 'c' */ /* -- coding: x",
    options: { type: "nominal", ignoreCase: false },
    cells: ["a*", "a?", "ab", "AB", "it's", '"q"', "back\\slash", "two\nlines", "~", "NA", LONG],
    unseen: ["abc", "Ab", "a", "*", LONG.slice(0, 255)],
  },
  {
    name: "class",
    options: { type: "nominal", ignoreCase: true, missingValues: ["not asked"] },
    cells: ["yes", "Yes", " YES ", "yes.", "no", "été", "ÉTÉ", "New  York", "new york", "not asked", "#N/A"],
    unseen: ["NO", "Été", "maybe"],
  },
  {
    name: "größe",
    options: { type: "ordinal", order: SIZES, direction: "gain" },
    cells: SIZES,
    unseen: ["huge"],
  },
  {
    name: "debt",
    options: { type: "numeric", direction: "cost", missingValues: ["-999"] },
    cells: [...range(20, (at) => (at - 6) * 1.25), -999, "NA"],
    unseen: [0.1, -50, 1e21, "3.125"],
  },
  {
    name: "Price",
    options: { type: "numeric", direction: "gain" },
    cells: range(9, (at) => `$${at + 1},200`),
    unseen: ["$4,700", "$0"],
    input: (cell) => Number(cell.replace(/[$,]/g, "")),
  },
  {
    name: "load",
    options: { type: "numeric", direction: "gain" },
    cells: range(6, (at) => `${7 * at} kg`),
    unseen: ["9 kg"],
    input: (cell, format) => (format === "excel" ? cell : Number.parseFloat(cell)),
  },
  {
    name: "rate",
    options: { type: "numeric", direction: "cost" },
    cells: range(6, (at) => `${7 * at}%`),
    unseen: ["14.1%"],
    input: (cell, format) => Number.parseFloat(cell) / (format === "excel" ? 100 : 1),
  },
  {
    name: "when",
    options: { direction: "gain" },
    cells: range(8, day),
    unseen: ["2024-01-14 12:00:00", "2024-02-01", "2024-01-19 00:00:01", "2024-01-10 00:00:00"],
    input: (cell, format) =>
      format === "excel"
        ? Date.parse(`${cell.replace(" ", "T")}${cell[10] ? "Z" : ""}`) / 864e5 + 25569
        : cell,
  },
  {
    name: "lap",
    options: { notation: "time", direction: "cost" },
    cells: range(6, (at) => `${at + 8}:20`),
    unseen: ["9:50", "25:30"],
    input: (cell, format) =>
      cell.split(":").reduce((hours, minutes) => 60 * hours + Number(minutes)) /
      (format === "excel" ? 1440 : 1),
  },
  {
    name: "__proto__",
    options: { type: "nominal", blank: "cat", tree: "pets\n  cat\n  dog\n  fish\nwild\n  fox\n  owl" },
    cells: ["cat", "dog", "fox", "owl"],
    unseen: ["fish", "wild", "yak"],
  },
  {
    name: "kids",
    options: { type: "ordinal", thresholds: false, blank: "0" },
    cells: [0, 1, 2, 3],
    unseen: [7, 1.5],
  },
];
const names = COLUMNS.map(({ name }) => name);
const csv = (rows) =>
  rows.map((row) => row.map((cell) => `"${String(cell ?? "").replaceAll('"', '""')}"`)).join("\n");

function drawRow({ next, pick }, unseenShare: number) {
  return COLUMNS.map(({ cells, unseen }) =>
    next() < 0.12 ? pick([null, "", "?"]) : pick(next() < unseenShare ? unseen : cells),
  );
}

/** The decision follows three of the columns, with noise. */
function drawTable(random, seed: number) {
  return range(90, () => {
    const row = drawRow(random, 0);
    const place = (at) => Math.max(0, COLUMNS[at].cells.indexOf(row[at])) / COLUMNS[at].cells.length;
    const score = [0, 1, 4].reduce((sum, step) => sum + place((seed + step) % COLUMNS.length), 0);
    return [...row, DECISIONS[Math.min(2, Math.floor(score + 0.5 * random.next()))]];
  });
}

/** Rules with every kind of condition, such as no learner would put together. */
function drawList({ next, pick }, length: number) {
  const condition = () => {
    const { name, options, cells } = pick(COLUMNS);
    const value = pick(cells.filter((cell) => ![-999, "NA", LONG].includes(cell)));
    const orMissing = next() < 0.3;
    if (options.tree && next() < 0.6) return { attribute: name, op: "in", value: pick(["pets", "wild"]) };
    if (options.type !== "nominal" && next() < 0.6)
      return { attribute: name, op: pick(["<=", ">", ">=", "<"]), value, orMissing };
    return { attribute: name, op: pick(["=", "=", "!="]), value: next() < 0.3 ? "?" : value, orMissing };
  };
  return range(length, () => ({ conditions: range(2, condition), decision: pick(DECISIONS) }));
}

const EVERY_FORMAT = Object.keys(runners);
const SCRIPTS = ["python", "javascript"];
const trials = [];

beforeAll(async () => {
  for (let seed = 1; seed <= 9; seed++) {
    const random = draws(seed);
    const ordered = seed % 3 === 0;
    const decision = ordered
      ? { type: "ordinal", order: DECISIONS }
      : { tree: `either\n  ${DECISIONS[0]}\n  ${DECISIONS[2]}\n${DECISIONS[1]}` };
    const study = await open({
      table: csv([[...names, "verdict"], ...drawTable(random, seed)]),
      reading: { header: true },
      missing: seed % 2 ? "value" : "fill",
      workers: 1,
      columns: Object.fromEntries([
        ...COLUMNS.map(({ name, options }) => [name, { role: "condition", ...options }]),
        ["verdict", { role: "decision", ...decision }],
      ]),
    });
    const rows = range(60, () => drawRow(random, 0.25));
    const cases = rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
    const costs = [{ actual: DECISIONS[2], predicted: DECISIONS[1], cost: 6 }];
    const manyRules = range(110, (at) => ({
      conditions: [{ attribute: "rate", op: "<=", value: (at - 20) / 2 }],
      decision: at % 2 ? DECISIONS[0] : DECISIONS[1],
    }));
    for (const [settings, formats] of [
      [{ method: "list" }, EVERY_FORMAT],
      [{ method: "list", minConfidence: 0.7, ...(seed > 4 && { costs }) }, EVERY_FORMAT],
      ...range(4, () => [{ method: "list", ruleList: drawList(random, 6) }, EVERY_FORMAT]),
      [{ method: "list", ruleList: manyRules }, seed === 1 ? EVERY_FORMAT : []],
      [{ method: "list", maxRules: 1 }, seed === 1 ? EVERY_FORMAT : []],
      [{ method: "dominance" }, ordered ? EVERY_FORMAT : []],
      [{ method: "dominance", epsilon: 0, minSupport: 1 }, ordered ? ["sql", ...SCRIPTS] : []],
      [{ method: ["strength", "lem2", "cn2", "aq"][seed % 4] }, SCRIPTS],
      [{ method: "levelSearch", minSupport: 1 + seed, siblings: "apart" }, SCRIPTS],
      [{ method: "levelSearch", minSupport: 4, minAccuracy: 1, cut: DECISIONS }, SCRIPTS],
    ]) {
      if (formats.length === 0) continue;
      const answers = await study.classify(cases, settings);
      for (const format of formats) {
        const input = (cell, at) =>
          cell && cell !== "?" ? (COLUMNS[at].input?.(cell, format) ?? cell) : cell;
        const code = await study.exportModel({ ...settings, format });
        trials.push({ format, code, names, rows: rows.map((row) => row.map(input)), answers });
      }
    }
    study.close();
  }
}, 300_000);

describe("on random tables with awkward names and values", () => {
  test.each(EVERY_FORMAT)("%s decides as classify does", { timeout: 300_000 }, (format) => {
    const jobs = trials.filter((trial) => trial.format === format);
    const given = runners[format](jobs.map(({ code, names, rows }) => ({ code, names, rows })));
    jobs.forEach(({ code, rows, answers }, at) => {
      const wrong = rows.filter((_, row) => given[at][row] !== answers[row].decision);
      expect(wrong.slice(0, 3), `${code}\ngave ${[...new Set(given[at])]}`).toEqual([]);
    });
  });

  test("the cases reach every way in which rules decide", () => {
    const answers = trials.flatMap((trial) => trial.answers);
    const ways = answers.flatMap(({ by, overruled, tieBreak }) => [by, overruled[0]?.by, tieBreak]);
    expect([...new Set(ways)]).toEqual(
      expect.arrayContaining([
        "rules",
        "fallback",
        "partial",
        "bounds",
        "costs",
        "minConfidence",
        "commonest",
      ]),
    );
  });
});

const loans = [
  "debt,job,loan",
  ...range(60, (at) => [at, at % 3 ? "yes" : "no", at > 30 ? "refuse" : "grant"]),
].join("\n");

test("by default, the short list is written as one CASE expression", async () => {
  const study = await openStudy(loans, { columns: { debt: { role: "condition" } } });
  expect(await study.exportModel()).toMatch(/^CASE\n.*"debt": a plain number.*WHEN "debt" .*\nEND\n$/s);
});

test("what cannot be exported is refused, with what can", async () => {
  const study = await openStudy(loans, { columns: { debt: { role: "condition" } } });
  const refusal = async (settings) => {
    const { code, message } = await failure(study.exportModel(settings));
    expect(code).toBe("not-exportable");
    return message;
  };
  expect(await refusal({ method: "choquet", format: "python" })).toContain(
    "The short list and the dominance rules",
  );
  expect(await refusal({ method: "lem2", format: "sql" })).toContain("voting rules to Python and JavaScript");
  expect(await refusal({ method: "lem2", format: "python", balanced: true })).toContain("with costs");
  const ruleList = range(300, (value) => ({
    conditions: [{ attribute: "debt", op: "<", value }],
    decision: "grant",
  }));
  expect(await refusal({ ruleList, format: "excel" })).toContain("Excel allows 8,192");
});
