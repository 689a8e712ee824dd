import { formatOutline, open, outlineOf, parseTree } from "roughcut";
import { describe, expect, test } from "vitest";
import { openStudy } from "./support";
import { codes, column, failure, lines, note, parents, roles } from "./tables";

const tableOf = (...decisions) =>
  lines("a\tdecision", ...decisions.map((decision, at) => `${at * 1.5}\t${decision}`));
const treeOf = async (decisions, tree) =>
  parents((await openStudy(tableOf(...decisions), { tree })).concepts);

const CLEAN = lines("Truck", "  Heavy", "    Tanker", "  Tipper", "Car", "  Coupe");

test.each([
  ["tabs", CLEAN.replaceAll("  ", "\t")],
  ["four spaces and CRLF", CLEAN.replaceAll("  ", "    ").replaceAll("\n", "\r\n")],
  ["non-breaking spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["bullets", CLEAN.replace(/\w+/g, "- $&")],
  ["bullets under plain lines", lines("Truck", "- Heavy", "  - Tanker", "- Tipper", "", "Car", "• Coupe")],
  ["numbers", lines("1. Truck", "   a. Heavy", "      1. Tanker", "   b. Tipper", "2. Car", "   a. Coupe")],
  ["uneven indentation", lines(" Truck", "    Heavy", "     Tanker", "   Tipper", "Car", "      Coupe")],
  ["a root", `ANY\n${CLEAN.replace(/^/gm, "  ")}`],
  ["drawn branches", lines("Truck", "├── Heavy", "│   └── Tanker", "└── Tipper", "Car", "└── Coupe")],
  ["paths", lines("Truck > Heavy > Tanker", "Truck>Tipper", "Car -> Coupe")],
  ["a leaf-first CSV", lines("Tanker;Heavy;Truck;*", "Tipper;Tipper;Truck;*", "Coupe;Car;Car;*")],
  ["cells, broadest first", lines("Truck\tHeavy\tTanker", "Truck\tTipper", "Car\tCoupe")],
])("a tree with %s reads as the clean one", (_, text) => {
  expect(formatOutline(parseTree(text))).toBe(CLEAN);
});

describe("the table's own tree", () => {
  test("dotted decisions are kept as typed", async () => {
    expect(await treeOf(["1.1", "1.10", "1.2"])).toEqual({ 1: "ANY", 1.1: "1", "1.10": "1", 1.2: "1" });
  });

  test.each([[["007", "7"]], [["0.0", "1.0"]], [["<=50K", ">50K"]], [["age > 30", "age <= 30"]]])(
    "%j are flat",
    async (decisions) => {
      expect(await treeOf(decisions)).toEqual({ [decisions[0]]: "ANY", [decisions[1]]: "ANY" });
    },
  );

  test("paths tell one name apart", async () => {
    const expected = { Car: "ANY", "Car > Other": "Car", Truck: "ANY", "Truck > Other": "Truck" };
    const decisions = ["Car > Other", "Truck > Other"];
    expect(await treeOf(decisions)).toEqual(expected);
    expect(await treeOf(decisions, lines("Car", "  Other", "Truck", "  Other"))).toEqual(expected);
  });

  test("one column a level", async () => {
    const table = lines("size,family,genus,species", "1,F,G,a", "2,F,G,b", "2,F,H,c", "4,K,,d");
    const study = await openStudy(table);
    expect(parents(study.concepts)).toEqual({
      F: "ANY",
      G: "F",
      a: "G",
      b: "G",
      H: "F",
      c: "H",
      K: "ANY",
      d: "K",
    });
    const flat = await openStudy(table, note(study, "levels").fixes[0].options);
    expect(roles(flat)).toEqual(["condition", "condition", "condition", "decision"]);
  });
});

test("a decision that the tree lacks sits under ANY, and a concept may have no rows", async () => {
  const study = await openStudy(tableOf("Tanker", "tipper", "Bike", "Truck"), { tree: CLEAN });
  expect(parents(study.concepts)).toMatchObject({ Bike: "ANY", tipper: "Truck", Coupe: "Car" });
  expect(note(study, "unplaced").message).toContain("“Bike”");
  const counts = Object.fromEntries(study.concepts.map(({ name, count }) => [name, count]));
  expect(counts).toMatchObject({ ANY: 4, Truck: 3, Heavy: 1, Car: 0 });
});

describe("lattices", () => {
  const tree = lines("Car", "  Coupe", "  Pickup", "Truck", "  Pickup", "  Tanker");

  test("a repeated name is one concept, counted once above", async () => {
    const study = await openStudy(tableOf("Coupe", "Pickup", "Tanker"), { tree });
    expect(parents(study.concepts).Pickup).toBe("Car + Truck");
    expect(study.concepts[0].count).toBe(3);
    expect((await study.levelSearch()).cut.toSorted()).toEqual(["Coupe", "Pickup", "Tanker"]);
    expect(formatOutline(outlineOf(study.concepts))).toBe(tree);
  });

  test("namesakes with children of their own are two groups", async () => {
    const found = await treeOf(
      ["Mini", "Van"],
      lines("Car", "  Small", "    Mini", "Truck", "  Small", "    Van"),
    );
    expect(found).toMatchObject({ Mini: "Car > Small", Van: "Truck > Small" });
  });

  test.each([
    [lines("A", "  B", "    A"), ["A", "B"]],
    [lines("A", "  B", "B", "  C", "C", "  A"), ["A", "B", "C"]],
    [lines("A > B", "B > A"), ["A", "B"]],
  ])("a cycle is refused by name: %j", async (cyclic, names) => {
    const { code, message } = await failure(open({ table: tableOf("x", "y"), tree: cyclic }));
    expect(code).toBe("tree-cycle");
    for (const name of names) expect(message).toContain(`“${name}”`);
  });
});

test("a tree on a condition gives rules on its concepts, and places towns that the table lacks", async () => {
  const tree = lines("France", "  Lyon", "  Nice", "  Paris", "Italy", "  Rome", "  Pisa");
  const table = lines("town,d", "Lyon,p", "Nice,p", "Rome,q", "Pisa,q");
  const study = await openStudy(table, { columns: { town: { tree } } });
  expect(codes(study)).not.toContain("unplaced");
  expect(parents(column(study, "town").concepts).Lyon).toBe("France");
  expect((await study.rules()).rules.map(({ conditions }) => conditions)).toContainEqual([
    { attribute: "town", op: "in", value: "France" },
  ]);
  expect(await study.classify([{ town: "Paris" }], { method: "strength" })).toMatchObject([
    { decision: "p", by: "rules" },
  ]);
});
