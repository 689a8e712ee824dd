import { describe, expect, test } from "vitest";
import { expected, hasShared, openStudy, sharedBytes, sharedText } from "./support";
import { codes, column, failure, parents, roles } from "./tables";

/** Rows, classes, and a letter for each condition: text, ordinal or numeric. */
const TABLES = {
  zoo: [101, 7, "ttttttttttttottt"],
  vote: [435, 2, "t".repeat(16)],
  "breast-cancer": [286, 2, "otootottt"],
  lymphography: [148, 4, "ttttttttoottttttto"],
  soybean: [683, 19, "t".repeat(35)],
  car: [1728, 4, "oottoo"],
  "tic-tac-toe": [958, 2, "t".repeat(9)],
  mushroom: [8124, 2, "t".repeat(22)],
  nursery: [12960, 5, "t".repeat(8)],
  "kr-vs-kp": [3196, 2, "t".repeat(36)],
  iris: [150, 3, "nnnn"],
  wine: [178, 3, "n".repeat(13)],
  glass: [214, 6, "n".repeat(9)],
  ecoli: [336, 8, "n".repeat(7)],
  diabetes: [768, 2, "n".repeat(8)],
  heart: [270, 2, "noonnoononooo"],
  letter: [20000, 26, "n".repeat(16)],
  adult: [48842, 2, "ntntntttttnnnt"],
  "connect-4": [67557, 3, "t".repeat(42)],
  anuran: [7195, 10, "n".repeat(22)],
  mpg: [234, 7, "ttnoottnnt"],
  "epa-vehicles": [33442, 15, "tnttnntnn"],
};
const WITH_TREES = ["zoo", "glass", "ecoli", "anuran", "mpg", "epa-vehicles"];
const LETTERS = { nominal: "t", ordinal: "o", numeric: "n" };

const classCount = (study) => study.concepts.filter(({ labelsRows }) => labelsRows).length;
const shape = (study) => [study.rowCount, study.columns.length];
const openFile = (fileName) => openStudy(sharedBytes(`formats/${fileName}`), { fileName });

describe.skipIf(!hasShared)("public tables", () => {
  test.each(Object.entries(TABLES))("%s opens with no setting changed", async (name, facts) => {
    const tree = WITH_TREES.includes(name) ? sharedText(`data/${name}.tree.txt`) : undefined;
    const study = await openStudy(sharedBytes(`data/${name}.csv`), { tree });
    const conditions = study.columns.filter(({ role }) => role === "condition");
    expect([study.rowCount, classCount(study), conditions.map(({ type }) => LETTERS[type]).join("")]).toEqual(
      facts,
    );
    expect(roles(study).slice(conditions.length)).toEqual(["decision"]);
    expect(
      codes(study).filter((code) => !["numbers-as-text", "order", "ordered-decision"].includes(code)),
    ).toEqual([]);
  });
});

describe.skipIf(!hasShared)("files from other tools", () => {
  test("Weka", async () => {
    const glass = await openFile("glass.arff");
    expect([...shape(glass), glass.concepts.length - 1, classCount(glass)]).toEqual([214, 10, 7, 6]);
    const cancer = await openFile("breast-cancer.arff");
    expect(shape(cancer)).toEqual([286, 10]);
    expect(cancer.details.reduce((sum, { missingCount }) => sum + missingCount, 0)).toBe(9);
    expect(column(cancer, "tumor-size").values.slice(1, 3)).toEqual(["5-9", "10-14"]);
  });

  test("Clus", async () => {
    const study = await openFile("clus-testTreeHMLC.arff");
    expect(shape(study)).toEqual([7, 6]);
    expect(column(study, "tar2").role).toBe("decision");
    expect(column(study, "feat2").concepts).toHaveLength(17);
    expect(study.concepts.find(({ name }) => name === "1/2")).toMatchObject({ labelsRows: true, count: 2 });
  });

  test("Orange", async () => {
    const zoo = await openFile("orange-zoo.tab");
    expect([zoo.rowCount, classCount(zoo)]).toEqual([101, 7]);
    expect(roles(zoo)).toEqual(["id", ...Array(16).fill("condition"), "decision"]);
    const lenses = await openFile("orange-lenses.tab");
    expect(shape(lenses)).toEqual([24, 5]);
    expect(column(lenses, "lenses").values).toContain("none");
    const workbook = await openFile("orange-header_1_no_flags.xlsx");
    expect(shape(workbook)).toEqual([3, 4]);
    expect(workbook.details[2].missingCount).toBe(1);
  });

  test("ruleLearn", async () => {
    const study = await openFile("rulelearn-prioritisation.csv");
    expect(shape(study)).toEqual([2, 11]);
    expect((await failure(study.rank({}))).message).toMatch(/decision/);
  });

  test("ARX", async () => {
    const tree = sharedText("formats/arx-hierarchy-education.csv");
    const study = await openStudy(sharedBytes("data/adult.csv"), { columns: { education: { tree } } });
    const { concepts } = column(study, "education");
    expect(concepts.filter(({ labelsRows, placed }) => labelsRows && placed)).toHaveLength(16);
    expect(parents(concepts)).toMatchObject({ Masters: "Graduate", Graduate: "Higher education" });
  });
});

describe.skipIf(!hasShared)("the papers' tables, as printed", () => {
  const printed = (paper, from, to) => {
    const text = sharedText(`papers/${paper}.txt`);
    const start = text.indexOf(`\n${from}`);
    return text.slice(start, text.indexOf(`\n${to}`, start));
  };
  const choquetTable = (number) =>
    printed("wang-zhang-2022-choquet", `Table ${number}\n`, `Table ${number + 1}\n`);
  async function expectScores(study, newCase) {
    const { cases } = await study.rank(newCase);
    const scores = cases.toSorted((a, b) => a.row - b.row).map(({ score }) => score);
    expect(scores).toEqual(expected.choquetPaper.scores.map((score) => expect.closeTo(score, 9)));
  }

  test("the weather table", async () => {
    const study = await openStudy(choquetTable(1));
    const values = expected.choquetPaper.newCase;
    await expectScores(
      study,
      Object.fromEntries(values.map((value, at) => [study.columns[at + 1].name, value])),
    );
  });

  test("the hiring table, with the paper's orders", async () => {
    const study = await openStudy(choquetTable(4).replace(/Reject\s*$/, "?"), {
      columns: {
        Diploma: { order: ["MBA", "MSC", "MCE"] },
        Experience: { order: ["Medium", "High", "Low"] },
        Reference: { order: ["Excellent", "Neutral", "Good"] },
      },
    });
    await expectScores(study, study.newCases[0]);
  });

  test("the hiring table with its codes in brackets", async () => {
    const study = await openStudy(choquetTable(5));
    await expectScores(study, study.newCases[0]);
  });

  test("the level search's table, with its counts and weights", async () => {
    const study = await openStudy(printed("huang-2013-level-search", "Table 1: ", "Table 2: "));
    expect(roles(study)).toEqual(["id", "condition", "condition", "condition", "decision", "count"]);
    expect(study.columns.slice(1, 4).map(({ weight }) => weight)).toEqual(expected.levelSearchPaper.weights);
    const { cut, rules } = await study.levelSearch();
    expect(cut).toEqual(["1", "2.1"]);
    expect(rules.map(({ strength }) => strength)).toEqual([expect.closeTo(12), expect.closeTo(4)]);
  });
});
