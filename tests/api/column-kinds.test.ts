import {
  guessTable,
  open,
  readNumber,
  readTable,
  renameColumn,
  setCells,
  sortedRows,
  writeNumber,
} from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { codes, column, failure, lines, note, parents, roles } from "./tables";

const split = (cells) => cells.split(" | ");
/** The cells as a condition, last to first and each twice, beside a decision. */
const tableOf = (cells, name = "a") =>
  lines(
    `${name}\tdecision`,
    ...[...cells, ...cells].reverse().map((cell, at) => `${cell}\t${at % 2 ? "q" : "p"}`),
  );
const openCells = (cells, name, options) =>
  openStudy(tableOf(cells, name), { reading: { header: true }, ...options });
const generated = (header, count, row) => lines(header, ...Array.from({ length: count }, (_, at) => row(at)));
const yesNo = (at) => (at % 3 ? "yes" : "no");
const sheetOf = async (table) => (await readTable(table, { reading: { header: true } })).sheet;

describe("words with an evident order", () => {
  test.each([
    "Strongly disagree | Disagree | Neither agree nor disagree | Agree | Strongly agree",
    "Strongly Disagree | Somewhat Disagree | Somewhat Agree | Strongly Agree",
    "Very dissatisfied | Dissatisfied | Neutral | Satisfied | Very satisfied",
    "Very unlikely | Unlikely | Likely | Extremely likely",
    "Not at all important | Slightly important | Moderately important | Very important | Extremely important",
    "Not at all useful | Not so useful | Somewhat useful | Very useful",
    "Very easy | Easy | Neutral | Difficult | Very difficult",
    "Never | Rarely | Sometimes | Often | Always",
    "Never | Monthly | Weekly | Daily",
    "Never | Less than once a month | Once or twice a month | Once a week | 2-3 times per week | Every day",
    "Disagree strongly | Disagree | Agree | Agree strongly",
    "Low | Medium-Low | Medium | Medium-High | High",
    "Below expectations | Meets expectations | Exceeds expectations",
    "18-24 years old | 25-34 years old | 65 years or older",
    "<=30 | 31...40 | >40",
    "100+ | 500+ | 1,000+",
    "low | medium | high",
    "very_low | Low | Middle | High",
    "Low risk | Medium risk | High risk",
    "none | mild | moderate | severe",
    "Very poor | Poor | Fair | Good | Very good | Excellent",
    "XS | S | M | L | XL | XXL",
    "Small | Medium | Large | Extra large",
    "Stage I | Stage II | Stage IV",
    "High school | Bachelor's | Master's | PhD",
    "F | C- | C+ | B | A-",
    "★☆☆ | ★★☆ | ★★★",
    "$ | $$ | $$$",
    "Under 18 | 18-24 | 25–34 | 35 to 64 | 65+",
    "<20k | 20-50k | 50k-1M | >1M",
    "Less than $20,000 | $20,000 - $49,999 | $50,000 - $99,999 | $100,000 or more",
    "Less than 6 months | 6-12 months | 1-2 years | More than 2 years",
    "None | 1 | 2-5 | 6-10 | 11 or more",
    "(0, 5] | (5, 10] | (10, 100]",
    "0-9% | 10-49% | 50-100%",
  ])("%s", async (cells) => {
    const study = await openCells(split(cells));
    expect(column(study, "a")).toMatchObject({ type: "ordinal", values: split(cells) });
    const undone = await openCells(split(cells), "a", note(study, "order").fixes[0].options);
    expect(column(undone, "a").type).toBe("nominal");
  });

  test.each([
    "red | green | blue",
    "A | B | C",
    "A+ | B- | O+",
    "low | high",
    "2-1 | 0-3 | 1-1",
    "1-5 | 3-8 | 4-9",
    "low | medium | purple",
    "3A | 4A | 4B",
    "M | F | X",
  ])("%s has none", async (cells) => {
    expect(column(await openCells(split(cells)), "a").type).toBe("nominal");
  });

  test("letters are grades under that name", async () => {
    expect(column(await openCells(["A", "B", "D"], "Exam grade"), "Exam grade").values).toEqual([
      "D",
      "B",
      "A",
    ]);
  });

  test("an answer that is on no step is missing", async () => {
    const study = await openCells(split("Agree | Don't know | Disagree | Neutral"));
    expect(column(study, "a")).toMatchObject({ values: ["Disagree", "Neutral", "Agree"], missingCount: 2 });
    expect(note(study, "order").message).toContain("“Don't know” as missing");
  });

  test("a direction orders two values", async () => {
    const study = await openCells(["high", "low"], "a", { columns: { a: { direction: "cost" } } });
    expect(column(study, "a")).toMatchObject({ type: "ordinal", direction: "cost", values: ["low", "high"] });
  });
});

describe("quantities", () => {
  test.each([
    ["1 year | 2 years | 30 years", [1, 30]],
    ["6 months | 18 months | 2 years", [6, 24]],
    ["8h | 40h | 37.5h", [8, 40]],
    ["80km/h | 120km/h", [80, 120]],
    ["900 | 45k | 1.2M", [900, 1_200_000]],
    ["$45k | $1.5m | $800", [800, 1_500_000]],
    ["512MB | 8GB | 16GB", [0.5, 16]],
    ["80 m² | 120 m2", [80, 120]],
    ["66 | 70 kg | 81 kg", [66, 81]],
    ["500 g | 1,5 kg | 2 kg", [0.5, 2]],
    ["-12 °C | 30 °C", [-12, 30]],
    ["300dpi | 1200dpi", [300, 1200]],
    ["45m | 1h 30m | 2h | 3h", [0.75, 3]],
    ["1st | 2nd | 3rd | 24th", [1, 24]],
    ["5'4\" | 5'9\" | 6'3\"", [expect.closeTo(5.333), 6.25]],
    ["9am | 11:30 am | 1 PM", [540, 780]],
    ["0:59.5 | 1:02.5", [59.5, 62.5]],
    ["7/10 | 10/10 | 2/10", [2, 10]],
    ["<5 | 6 | 22 | 59", [4, 59]],
    ["<5 | 3 | 22 | 59 | 70 | >100", [2, 101]],
    ["< 0.01 | 0.02 | 0.5 | 1.25", [0, 1.25]],
    ["1 | 2 | 3 | 4+", [1, 4]],
    ["< 1 year | 1 year | 2 years | 5 years | 10+ years", [0, 10]],
    ["0:45 | 25:30 | 149:00:00", [45, 8940]],
  ])("%s", async (cells, range) => {
    expect(column(await openCells(split(cells)), "a")).toMatchObject({
      role: "condition",
      range,
      missingCount: 0,
    });
  });

  test("a conversion and a limit each get a note", async () => {
    expect(note(await openCells(split("1 week | 2 days | 3 days")), "units").message).toContain(
      "“1 week” is 7 days",
    );
    expect(note(await openCells(split("<5 | 8 | 9 | 30")), "limits").message).toContain("“<5”");
  });

  test("a case may use another unit", async () => {
    const study = await openStudy(lines("a,d", "1 kg,light", "2 kg,light", "40 kg,heavy", "50 kg,heavy"));
    expect((await study.rank({ a: "1500 g" })).decision).toBe("light");
  });

  test.each([
    ["$95,000 | $250,000", 1_250_000, "$1,250,000"],
    ["$9.50 | $1,200.00", -30, "-$30.00"],
    ["1.200,5 € | 35 €", 2500.25, "2.500,25 €"],
    ["70 kg | 81 kg", 72.5, "72.5 kg"],
    ["12% | 50%", 0.5, "0.5%"],
    ["1999 | 2024", 2010, "2010"],
    ["13/02/2024 | 01/03/2024", 19_753, "31/01/2024"],
    ["2024-02-13 | 2024-03-01", 19_753.5, "2024-01-31 12:00"],
    ["0:45 | 25:30", 1531, "25:31"],
  ])("%s writes %d as %s, and reads it back", async (cells, number, text) => {
    const { format } = column(await openCells(split(cells)), "a");
    expect(writeNumber(number, format)).toBe(text);
    expect(readNumber(text, format)).toBe(number);
  });

  test.each([
    "991 | 1.051 | 12.500 | ?",
    "02/01/2024 | 01/02/2024 | 13/02/2024",
    "S | M | XL | ?",
    "900 | 45k | 1M",
  ])("%s sorts as it reads", async (cells) => {
    const sheet = await sheetOf(
      lines(
        "a\td",
        ...split(cells)
          .map((cell) => `${cell}\tx`)
          .reverse(),
      ),
    );
    expect([...sortedRows(sheet, 0, false)]).toEqual([...split(cells).keys()].reverse());
  });

  test.each([
    "Dec-23 | Jan-24 | Feb-24",
    "2023-12 | 2024-01",
    "Q4 2023 | Q1 2024",
    "Mon, 1 Jan 2024 | March 3rd, 2024",
    "2024-01-01T10:00:00+02:00 | 2024-01-01T09:00:00Z",
  ])("%s are dates", async (cells) => {
    expect(column(await openCells(split(cells)), "a")).toMatchObject({
      type: "numeric",
      values: split(cells),
    });
  });
});

describe("codes, lists and flags", () => {
  test.each(["zip", "Postal code", "PLZ", "store_id"])("digits under %s are labels", async (name) => {
    const study = await openCells(["70173", "50667", "10115"], name);
    expect(column(study, name).type).toBe("nominal");
    const fixed = await openCells(
      ["70173", "50667", "10115"],
      name,
      note(study, "postcodes").fixes[0].options,
    );
    expect(column(fixed, name).type).toBe("numeric");
  });

  test("lists of choices are text, and both readings are offered", async () => {
    const table = lines(
      "a,d",
      ...split("1,2 | 2,5 | 1 | 1,4 | 4 | 1,2").map((cell, at) => `"${cell}",${yesNo(at)}`),
    );
    const study = await openStudy(table);
    expect(column(study, "a").type).toBe("nominal");
    const fixed = await Promise.all(
      note(study, "multi-select").fixes.map(({ options }) => openStudy(table, options)),
    );
    expect(fixed.map((other) => column(other, "a").range)).toEqual([[1, 4], undefined]);
    expect(column(await openCells(split("1,2 | 1,2,4 | 3 | 2,3")), "a").type).toBe("nominal");
    expect(column(await openCells(split("1,5 | 2,5 | 3,5 | 4")), "a").type).toBe("numeric");
  });

  test("an empty cell among ticks says no", async () => {
    const study = await openStudy(lines("a,vip,d", "1,x,p", "1,,q", "1,X,p", "1,,q"));
    expect(column(study, "vip")).toMatchObject({ missingCount: 0, values: expect.arrayContaining(["no"]) });
    expect((await study.rank({ a: 1, vip: "" })).decision).toBe("q");
  });

  test("a decision that is a tick or empty offers empty as a class", async () => {
    const table = generated("a,fraud", 12, (at) => `${at % 4},${at % 4 ? "" : "x"}`);
    const fixed = await openStudy(table, note(await openStudy(table), "blank-class").fixes[0].options);
    expect([fixed.rowCount, column(fixed, "fraud").values]).toEqual([12, ["no", "x"]]);
  });

  test("a spreadsheet's error is named", async () => {
    const study = await openStudy(lines("a,d", "x,p", "#REF!,q", "y,#DIV/0!"));
    expect(study.notes.filter(({ code }) => code === "error-cells").map(({ message }) => message)).toEqual([
      expect.stringContaining("Row 2 of “a” holds the spreadsheet error “#REF!”"),
      expect.stringContaining("Row 3 of “d” holds the spreadsheet error “#DIV/0!”"),
    ]);
  });

  test("a faulty row is numbered as results number it", async () => {
    const { message, detail } = await failure(open({ table: lines("a,d", "1,?", "2.5,p", "oops,q", "4,p") }));
    expect([message.slice(0, 5), detail.place.row]).toEqual(["Row 2", 2]);
  });
});

describe("columns that are no conditions", () => {
  test.each([
    ["texts", (at) => `C${at === 7 ? 3 : at}`],
    ["numbers", (at) => 1001 + (at === 7 ? 3 : at)],
    ["serial numbers", (at) => 500_000 + 977 * (at === 7 ? 3 : at)],
  ])("ids that are %s may have a repeat", async (_, id) => {
    const study = await openStudy(
      generated("customer,plan,churn", 50, (at) => `${id(at)},${at % 4},${yesNo(at)}`),
    );
    expect(roles(study)).toEqual(["id", "condition", "decision"]);
    expect(note(study, "repeated-id").message).toContain(`“${id(3)}”`);
  });

  test.each([
    ["day", (at) => `2024-01-${String(at + 1).padStart(2, "0")}`, "condition"],
    ["hours", (at) => `${at + 1}h`, "condition"],
    ["year", (at) => 1 + at, "condition"],
    ["lap", (at) => `${at + 10}:30`, "condition"],
    ["created_at", (at) => `2024-01-01 10:${at + 10}:00`, "ignore"],
  ])("%s may be all different", async (name, cell, role) => {
    const study = await openStudy(generated(`${name},b,d`, 28, (at) => `${cell(at)},${at % 4},${yesNo(at)}`));
    expect(roles(study)[0]).toBe(role);
  });

  test.each(["Any other comments?", "Why?", "What could we do better?"])(
    "a form that ends with %s",
    async (question) => {
      const study = await openStudy(
        generated(`Timestamp,Email,Food,Would you come again?,${question}`, 40, (at) =>
          [
            `3/1/2024 10:${at + 10}:11`,
            `p${at}@example.org`,
            at % 5,
            yesNo(at),
            at % 4 ? "" : `the soup at table ${at} was cold`,
          ].join(),
        ),
      );
      expect(roles(study)).toEqual(["ignore", "id", "condition", "decision", "ignore"]);
      expect(codes(study)).toContain("decision");
    },
  );

  test("a survey tool's own columns are left out", async () => {
    const study = await openStudy(
      generated("StartDate,Status,Progress,Duration (in seconds),ResponseId,UserLanguage,Q1,Q2", 30, (at) =>
        [
          `2024-03-10 10:${at + 10}:00`,
          "IP Address",
          100,
          60 + at * 7,
          `R_${at}`,
          "EN",
          at % 5,
          yesNo(at),
        ].join(),
      ),
    );
    expect(roles(study).join(" ")).toBe("ignore ignore ignore ignore id ignore condition decision");
  });
});

describe("the decision", () => {
  const decisionOf = (study) => study.columns.find(({ role }) => role === "decision")?.name;

  test.each([
    ["Name,Hired,Weight,City", "Hired"],
    ["Name,Eligible,Weight,City", "Eligible"],
    ["Name,Smoker,Weight,Drug", "Drug"],
  ])("of %s is %s", async (header, name) => {
    const study = await openStudy(
      lines(header, "Ann,yes,60,A", "Bob,no,82,B", "Cy,yes,71,A", "Di,no,90,C", "Ed,?,77,B"),
    );
    expect(decisionOf(study)).toBe(name);
    expect(study.notes[0].message).toBe(`“${name}” was taken as the decision.`);
  });

  test("a measurement that comes last is not passed over for a condition", async () => {
    const table = generated(
      "fuel type,garage,price",
      200,
      (at) => `${"abc"[at % 3]},${yesNo(at)},${at * 150}`,
    );
    expect((await failure(open({ table }))).code).toBe("needs-classes");
  });

  const openClasses = (name, cells) =>
    openStudy(lines(`a,${name}`, ...split(cells).map((cell, at) => `${"xz"[at % 2]},${cell}`)));

  test.each([
    ["weight", "1.1 | 1.2 | 2.1"],
    ["d", "1.1 | 1.2 | 1.6 | 2.1"],
    ["d", "2.5 | 3.5 | 4.0"],
    ["rating", "3.1 | 3.2 | 4.1"],
    ["d", "low | medium | high"],
    ["stars", "1 | 2 | 10"],
  ])("%s of %s is ordered, and makes no tree", async (name, cells) => {
    const study = await openClasses(name, cells);
    expect(study.grades).toEqual(split(cells));
    expect(new Set(Object.values(parents(study.concepts)))).toEqual(new Set(["ANY"]));
  });

  test("dotted codes make a tree, with a note", async () => {
    const study = await openClasses("d", "1.1 | 1.2 | 2.1");
    expect(parents(study.concepts)).toMatchObject({ 1.2: "1", 2.1: "2" });
    expect(codes(study)).toEqual(["dotted-tree"]);
  });

  test("whole numbers are classes until they are ordered", async () => {
    const table = lines("a,d", "x,10", "y,2", "x,1");
    const study = await openStudy(table);
    expect(study.grades).toEqual([]);
    expect((await openStudy(table, note(study, "decision-order").fixes[0].options)).grades).toEqual([
      "1",
      "2",
      "10",
    ]);
    expect((await openStudy(table, { columns: { d: { direction: "cost" } } })).grades).toEqual([
      "10",
      "2",
      "1",
    ]);
  });

  test("named rows of criteria are offered as alternatives", async () => {
    const table = lines(
      "supplier,price,days,quality",
      "Alpha,900,4,7",
      "Beta,700,9,5",
      "Gamma,1200,2,9",
      "Delta,650,12,5",
    );
    const { sheet } = await readTable(table);
    const { options, notes } = await guessTable(sheet);
    const fix = note({ notes }, "alternatives").fixes[0].options;
    const study = await openStudy(sheet, {
      ...fix,
      columns: { ...options.columns, quality: { ...options.columns.quality, ...fix.columns.quality } },
    });
    expect(roles(study)).toEqual(["id", "condition", "condition", "condition"]);
    expect([study.rowCount, column(study, "quality").range]).toEqual([4, [5, 9]]);
    for (const call of [study.rules, study.evaluate, study.classify])
      expect((await failure(call())).code).toBe("no-decision");
  });
});

describe("guessing once", () => {
  const table = generated("who,size,mass,when,vip,town,Outcome,last", 24, (at) =>
    [
      `P${at}`,
      "SML"[at % 3],
      `${60 + at * 2} kg`,
      `${13 + (at % 9)}/02/2024`,
      at % 2 ? "x" : "",
      ["NA", "Rome", "rome"][at % 3],
      yesNo(at),
      at % 4,
    ].join(),
  );

  test("the stored options read the table alike, and leave nothing to guess", async () => {
    const sheet = await sheetOf(table);
    const { options, notes } = await guessTable(sheet);
    const stored = JSON.parse(JSON.stringify(options));
    expect(codes({ notes })).toEqual(["decision", "id", "order", "dates", "flag", "missing-marks"]);
    expect((await openStudy(sheet, stored)).details).toEqual((await openStudy(sheet)).details);
    expect(await guessTable(sheet, stored)).toMatchObject({ options: stored, notes: [] });
  });

  test("an edit changes only what was edited", async () => {
    const sheet = await sheetOf(table);
    const { Outcome, ...columns } = (await guessTable(sheet)).options.columns;
    const edited = setCells(renameColumn(sheet, 6, "Deal"), 0, 6, [["NA", "400"]]);
    const study = await openStudy(edited, { columns: { ...columns, Deal: Outcome } });
    expect(column(study, "Deal")).toMatchObject({ role: "decision", values: ["NA", "no", "yes"] });
    expect(column(study, "last")).toMatchObject({ role: "condition", type: "ordinal", range: [0, 400] });
  });

  test("a faulty cell does not stop the guess, and is named on opening", async () => {
    const sheet = await sheetOf(lines("a,d", "1,p", "2,q", "two,p", "3,q"));
    const { options } = await guessTable(sheet);
    expect((await failure(open({ table: sheet, ...options }))).detail.place).toEqual({ row: 2, column: "a" });
  });
});
