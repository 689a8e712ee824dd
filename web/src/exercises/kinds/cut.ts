import { idsOf, namesOf } from "../facts";
import type { Key, Kind, Vocabulary } from "../question";
import { column, drawCells, tableOf } from "../stories";

/** A leaf stands in the outline as it does in the decision's values. */
const stories = [
  {
    conditions: [
      column("Sound", "none hum click"),
      column("Lamp", "off red green"),
      column("Heat", "cool warm hot"),
    ],
    decision: column("Fault", "fuse cable battery belt gear bearing axle"),
    tree: "electrical\n supply\n  fuse\n  cable\n battery\nmechanical\n drive\n  belt\n  gear\n wheel\n  bearing\n  axle",
  },
  {
    conditions: [
      column("Size", "small medium large"),
      column("Colour", "grey brown black"),
      column("Place", "wood field shore"),
    ],
    decision: column("Animal", "crow rook gull stoat otter mouse vole"),
    tree: "bird\n corvid\n  crow\n  rook\n gull\nmammal\n hunter\n  stoat\n  otter\n rodent\n  mouse\n  vole",
  },
];
const EXTRA_ROWS = 3;

export const cut: Kind = {
  title: "The level search's cut",

  /** A row for each leaf, and a few more that copy another row's cells, so that some concepts have no certain rule. */
  table(draws) {
    const { conditions, decision, tree } = draws.one(stories);
    const leaves = decision.values;
    const rows = leaves.map((leaf) => [...drawCells(conditions, draws), leaf]);
    for (const at of draws.some([...leaves.keys()], EXTRA_ROWS)) {
      const neighbour = leaves[at + draws.one([-1, 1])] ?? leaves[at];
      rows.push(rows[at].with(-1, neighbour));
    }
    return { ...tableOf(conditions, decision, draws.shuffled(rows)), tree };
  },

  async pose(study) {
    const concepts = study.concepts.slice(1).filter(({ count }) => count > 0);
    if (concepts.every(({ parents }) => parents[0] === 0))
      return "its decisions have no tree. Give it one, or write each decision as a path such as truck > tanker";

    const [search, regions] = await Promise.all([
      study.levelSearch({ method: "strength" }),
      study.approximations(namesOf(study), { concepts: concepts.map(({ name }) => name) }),
    ]);
    const of: Vocabulary = { noun: "concept", spellings: concepts.map(({ name, label }) => [name, label]) };
    const keyOf = (value: string[]): Key => ({ type: "set", value, of });
    const ruleless = regions.filter(({ lower }) => lower.length === 0).map(({ concept }) => concept);
    const passed = search.steps.filter(({ outcome }) => outcome === "down").map(({ concept }) => concept);
    const stops = search.steps.filter(({ outcome, axiom }) => outcome === "stop" && axiom !== null);
    return {
      worthSolving: search.withoutRule.length === 0 && passed.length > 1 && stops.length > 0,
      showsTree: true,
      task: [
        "Run the level search with certain rules. Start at the broadest concepts, and go down from a concept only if all its children have a rule.",
      ],
      steps: [
        {
          label: "The concepts that have no certain rule",
          key: keyOf(ruleless),
          hint: "A concept has none when each of its rows has a twin outside it: a row with the same conditions. Check the broad concepts too.",
          working: [
            "A row with no twin outside a concept gives a certain rule for it.",
            {
              head: ["Concept", "Rows with no twin outside"],
              rows: regions.map(({ concept, lower }) => [concept, idsOf(study, lower).join(", ") || "none"]),
            },
          ],
        },
        {
          label: "The concepts that the search goes down from",
          key: keyOf(passed),
          hint: "One child with no rule stops the search at its parent, and nothing below that is visited.",
          working: search.steps.filter(({ axiom }) => axiom !== null).map(({ message }) => message),
        },
        {
          label: "The cut",
          key: keyOf(search.cut),
          hint: "List every concept at which the search stops, the leaves that it reaches among them.",
          working: ["These are the concepts that the search reaches, and does not go down from."],
        },
      ],
    };
  },
};
