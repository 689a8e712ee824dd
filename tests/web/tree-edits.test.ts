import fc from "fast-check";
import { cellAt, type OpenOptions, open, readTable } from "roughcut";
import { describe, expect, test } from "vitest";
import { newDoc } from "../../web/src/document/document";
import { add, freeLabel, group, move, remove, rename, shift, unlink } from "../../web/src/tree/edits";
import { breakLine, indent } from "../../web/src/tree/indent";
import { indented, layOut, ROW } from "../../web/src/tree/layout";
import { cutLine } from "../../web/src/tree/lines";
import { above, type Item, outlineText, type Tree, treeOf, unplaced } from "../../web/src/tree/model";
import { withTree } from "../../web/src/tree/writing";

const tableOf = (decisions: string[]) =>
  `size,kind\n${decisions.map((name, row) => `${row % 3},"${name}"`).join("\n")}`;
const vehicles = tableOf(["sedan", "coupe", "tanker", "tipper", "pickup"]);
const outline = "car\n  sedan\n  coupe\ntruck\n  heavy\n    tanker\n    tipper\n  pickup";

async function opened(options: OpenOptions): Promise<Tree> {
  const study = await open(options);
  study.close();
  return treeOf({ concepts: study.concepts, values: [] });
}

const start = await opened({ table: vehicles, tree: outline });
const item = (name: string, tree = start) => tree.get(name) as Item;

describe("edits", () => {
  test("an untouched tree is written as it was read", () => {
    expect(outlineText(start)).toBe(outline);
  });

  test("a moved concept takes its branch along", () => {
    const next = move(start, ["heavy", "tanker"], "car");
    expect(outlineText(next)).toBe("car\n  sedan\n  coupe\n  heavy\n    tanker\n    tipper\ntruck\n  pickup");
  });

  test("a cycle is refused by name", () => {
    expect(() => move(start, ["truck"], "tanker")).toThrow("“truck” cannot go under “tanker”");
    expect(() => move(start, ["truck"], "heavy", true)).toThrow("cycle");
    expect(() => move(start, ["car"], "car")).toThrow("“car” cannot go under itself");
  });

  test("a second parent makes one concept that counts under both, and can be taken away", async () => {
    const lattice = await opened({
      table: vehicles,
      tree: outlineText(move(start, ["pickup"], "car", true)),
    });
    expect(item("pickup", lattice).parents).toEqual(["car", "truck"]);
    expect(["ANY", "car", "truck"].map((name) => item(name, lattice).count)).toEqual([5, 3, 3]);
    expect(outlineText(unlink(lattice, item("pickup", lattice), "car"))).toBe(outline);
  });

  test("a group goes under the nearest concept above all its members", () => {
    expect(item("work", group(start, ["tipper", "pickup"], "work")).parents).toEqual(["truck"]);
    const mixed = group(start, ["coupe", "pickup"], "fun");
    expect(["fun", "coupe", "pickup"].map((name) => item(name, mixed).parents)).toEqual([
      ["ANY"],
      ["fun"],
      ["fun"],
    ]);
  });

  test("deleting lifts the children, and leaves a decision unplaced with its rows", async () => {
    const next = await opened({
      table: vehicles,
      tree: outlineText(remove(start, ["truck", "heavy", "coupe"])),
    });
    expect(outlineText(next)).toBe("car\n  sedan\ntanker\ntipper\npickup");
    expect(unplaced(next).map(({ name, count }) => [name, count])).toEqual([["coupe", 1]]);
    expect(item("ANY", next).count).toBe(5);
  });

  test("a name that is taken is refused, unless it is that of an unplaced decision", () => {
    expect(() => rename(start, item("heavy"), "car")).toThrow("already a concept named “car”");
    expect(() => rename(start, item("coupe"), "Sedan")).toThrow("already a concept named “sedan”");
    const added = add(remove(start, ["coupe"]), "car", "new");
    expect(outlineText(rename(added, item("new", added), "coupe"))).toBe(outline);
  });

  test("siblings change places", () => {
    expect(outlineText(shift(start, item("coupe"), -1))).toContain("car\n  coupe\n  sedan");
    expect(shift(start, item("sedan"), -1)).toBe(start);
  });

  test("a renamed decision is rewritten in every spelling, and nothing else is", async () => {
    const { sheet } = await readTable(tableOf(["van", "Van", "van", "caravan"]));
    const column = { name: "kind", role: "decision" } as const;
    const tree = await opened({ table: sheet });
    const next = rename(tree, item("van", tree), "bus");
    const { doc } = withTree(newDoc("", sheet), column, [tree, next], {
      renamed: ["van", "bus"],
      cells: true,
    });
    expect([0, 1, 2, 3].map((row) => cellAt(doc.sheet, row, 1))).toEqual(["bus", "bus", "bus", "caravan"]);
    expect(() => rename(next, item("bus", next), "?")).toThrow("missing cell");
  });

  test("a deleted leaf leaves its rows unplaced, even under a parent of its name in another case", async () => {
    const table = tableOf(["vulpes", "lupus"]);
    const tree = await opened({ table, tree: "Vulpes\n  vulpes\nCanis\n  lupus" });
    const after = await opened({ table, tree: outlineText(remove(tree, ["vulpes"])) });
    expect(after.get("vulpes")).toMatchObject({ placed: false, count: 1 });
    expect(after.get("Vulpes")).toMatchObject({ labelsRows: false, count: 0 });
  });

  test("values written as paths follow a rename or a move, in both tables and in the settings", async () => {
    const { sheet } = await readTable(tableOf(["Truck > Tanker", "Truck > Tipper", "Car > Van"]));
    const column = { name: "kind", role: "decision" } as const;
    const costs = [{ actual: "Truck > Tanker", predicted: "Truck", cost: 2 }];
    const first = newDoc("", sheet, { secondTable: sheet, costs });
    const tree = await opened({ table: sheet });
    const cells = (each) => [0, 1, 2].map((row) => cellAt(each, row, 1));

    const lorry = rename(tree, item("Truck", tree), "Lorry");
    const { doc } = withTree(first, column, [tree, lorry], { renamed: ["Truck", "Lorry"], cells: true });
    expect(cells(doc.sheet)).toEqual(["Lorry > Tanker", "Lorry > Tipper", "Car > Van"]);
    expect(cells(doc.secondTable)).toEqual(cells(doc.sheet));
    expect(doc.costs).toEqual([{ actual: "Lorry > Tanker", predicted: "Lorry", cost: 2 }]);

    const moved = withTree(first, column, [tree, move(tree, ["Truck > Tanker"], "Car")], { cells: true }).doc;
    expect(cells(moved.sheet)).toEqual(["Car > Tanker", "Truck > Tipper", "Car > Van"]);
    expect((await opened({ table: moved.sheet, tree: moved.tree })).get("Car")?.count).toBe(2);
  });
});

describe("the study reads back the tree that was drawn", () => {
  const sources: Record<string, OpenOptions> = {
    outline: { table: vehicles, tree: outline },
    "dotted decisions": { table: tableOf(["1.1", "1.2", "1.10", "2.1", "2"]) },
    paths: { table: tableOf(["Car > Small", "Car > Large", "Truck > Small", "Truck > Tanker", "Bus"]) },
    "level columns": {
      table: "size,family,species\n1,cat,lion\n2,cat,other\n1,dog,wolf\n3,dog,other\n2,dog,fox",
      levels: ["family"],
    },
    "awkward names": { table: tableOf(["- a", "b, c", "*", "1. d", ">50K", "constructor"]) },
  };

  /** What each decision lies under, by label. */
  const shapeOf = (tree: Tree) =>
    Object.fromEntries(
      [...tree.values()]
        .filter(({ labelsRows }) => labelsRows)
        .map(({ name, placed }) => [name, placed && above(tree, name).size]),
    );

  function edited(tree: Tree, [kind, first, second]: number[]): Tree {
    const items = [...tree.values()];
    const { name } = items[1 + (first % (items.length - 1))];
    const placed = items.filter((each) => each.placed);
    const other = placed[second % placed.length].name;
    const loops = other === name || above(tree, other).has(name);
    if (kind === 0) return add(tree, other, freeLabel(tree, "new"));
    if (kind === 1) return group(tree, [name, other], freeLabel(tree, "group"));
    if (kind === 2) return placed.length > 2 ? remove(tree, [name]) : tree;
    return loops ? tree : move(tree, [name], other, kind === 3);
  }

  test.each(Object.entries(sources))("from %s", async (_, source) => {
    const first = await opened(source);
    const steps = fc.array(fc.tuple(fc.nat(5), fc.nat(99), fc.nat(99)), { minLength: 3, maxLength: 10 });
    const property = fc.asyncProperty(steps, async (chosen) => {
      let tree = first;
      for (const step of chosen) {
        const drawn = edited(tree, step);
        tree = await opened({ ...source, tree: outlineText(drawn) });
        expect(shapeOf(tree), outlineText(drawn)).toEqual(shapeOf(drawn));
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });
});

describe("layout", () => {
  const style = { isFolded: () => false, measure: (text: string) => 7 * text.length, gap: 40 };

  test("a lattice draws each concept once, right of all its parents and clear of the rest", () => {
    const { boxes, byName } = layOut(move(start, ["coupe"], "heavy", true), style);
    expect(boxes).toHaveLength(start.size);
    for (const box of boxes) {
      for (const parent of box.item.parents.flatMap((name) => byName.get(name) ?? []))
        expect(parent.x + parent.width).toBeLessThan(box.x);
      expect(boxes.filter(({ x, y }) => x === box.x && Math.abs(y - box.y) < ROW)).toEqual([box]);
    }
  });

  test("a concept stays in sight while one of its parents is open", () => {
    const { byName } = layOut(move(start, ["coupe"], "truck", true), {
      ...style,
      isFolded: (name) => name === "car",
    });
    expect([byName.has("sedan"), byName.get("coupe")?.parent?.item.name]).toEqual([false, "truck"]);
  });

  test("the narrow form gives each concept a row, indented under its parent", () => {
    const wide = layOut(start, style);
    const { boxes, ends } = indented(wide);
    expect(boxes.map(({ item, y }) => [item, y])).toEqual(
      wide.boxes.map(({ item }, row) => [item, row * ROW]),
    );
    for (const { x, parent } of boxes.slice(1)) expect(x).toBeGreaterThan(parent?.x ?? x);
    expect(ends[0]).toBeLessThan(wide.ends[3] / 2);
  });

  test("the cut passes between its concepts and their children", () => {
    const layout = layOut(start, style);
    const { x, path } = cutLine(layout, new Set(["car", "truck"]));
    expect(x).toBeGreaterThan(layout.ends[1]);
    expect(x).toBeLessThan(layout.byName.get("sedan")?.x ?? 0);
    expect(path).not.toContain("H");
    expect(cutLine(layout, new Set(["car", "heavy", "pickup"])).path.match(/H/g)).toHaveLength(1);
  });
});

test("in the outline, Enter keeps the indent and Tab moves whole lines", () => {
  expect(breakLine({ text: "a\n  b", start: 5, end: 5 })).toEqual({ text: "a\n  b\n  ", start: 8, end: 8 });
  const moved = indent({ text: "a\nb\nc\nd", start: 2, end: 6 }, false);
  expect(moved.text).toBe("a\n  b\n  c\nd");
  expect(indent(moved, true)).toEqual({ text: "a\nb\nc\nd", start: 2, end: 6 });
});
