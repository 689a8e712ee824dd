import { conditionsOf, decisionName, formatList, unionText } from "../engine";
import { decisionOf, numberKey, rowSet, rowsKey, rowsOf } from "../facts";
import type { Kind } from "../question";
import { type Column, column, drawCells, tableOf } from "../stories";

const gain = (name: string, values: string) => column(name, values, { type: "ordinal", direction: "gain" });
const cost = (name: string, values: string) => column(name, values, { type: "ordinal", direction: "cost" });
const grades = (name: string, values: string) =>
  column(name, values, { type: "ordinal", order: values.split(" ") });

/** Each criterion's values run from worst to best. */
const stories: { criteria: Column[]; decision: Column }[] = [
  {
    criteria: [gain("Rooms", "1 2 3 4 5"), cost("Rent", "9 8 7 6 5")],
    decision: grades("Flat", "poor fair good"),
  },
  {
    criteria: [gain("Mark", "4 5 6 7 8"), cost("Absences", "4 3 2 1 0")],
    decision: grades("Report", "weak fair strong"),
  },
  {
    criteria: [gain("Quality", "1 2 3 4 5"), cost("Days", "6 5 4 3 2")],
    decision: grades("Supplier", "poor fair good"),
  },
];
/** The grade of each row, from the worst row to the best. */
const GRADES = [0, 0, 0, 1, 1, 2, 2];
/** How far chance may lift a row, in steps of a criterion. */
const NOISE = 5;

export const dominance: Kind = {
  title: "Dominance",
  usesOrder: true,

  /** The grades follow the criteria, but loosely. */
  table(draws) {
    const { criteria, decision } = draws.one(stories);
    const drawn = GRADES.map(() => drawCells(criteria, draws)).map((cells) => ({
      cells,
      merit: cells.reduce((sum, cell, at) => sum + criteria[at].values.indexOf(cell), draws.below(NOISE)),
    }));
    const rows = drawn
      .sort((a, b) => a.merit - b.merit)
      .map(({ cells }, at) => [...cells, decision.values[GRADES[at]]]);
    return tableOf(criteria, decision, draws.shuffled(rows));
  },

  async pose(study, draws) {
    const criteria = conditionsOf(study);
    if (study.grades.length === 0 || criteria.every(({ direction }) => !direction))
      return "it needs an ordered decision, and conditions that are gains or costs. Set them in the app, and use the saved study";

    const { quality, unions } = await study.dominance();
    const union = draws.one(unions.filter(({ op }) => op === ">="));
    const rows = rowsOf(study);
    const [{ lower, boundary }, cones, { pairs }] = await Promise.all([
      study.unionRows({ op: union.op, decision: union.decision }),
      Promise.all(rows.map((row) => study.cones(row))),
      study.contradictions(),
    ]);
    if (boundary.length === 0)
      return "no row contradicts another. Give some row a lower grade than one that it dominates";

    const row = draws.one(rows);
    const [id, name] = [study.rowId(row), `“${unionText(union)}”`];
    const senses = criteria.map(({ name, direction }) =>
      direction
        ? `${direction === "gain" ? "higher" : "lower"} is better on ${name}`
        : `${name} must be equal`,
    );
    const clashes = pairs.map(
      ({ better, worse }) => `${study.rowId(better)} dominates ${study.rowId(worse)}`,
    );
    return {
      worthSolving:
        lower.length > 0 &&
        quality > 0.4 &&
        cones[row].dominating.length > 2 &&
        cones[row].dominated.length > 1,
      task: [
        `A row dominates another when it is at least as good on every criterion, so each dominates itself. Here ${formatList(senses)}.`,
        `From worst to best, ${decisionName(study)} is ${formatList(study.grades, "or", study.grades.length)}.`,
      ],
      steps: [
        {
          label: `The rows that dominate ${id}`,
          key: rowsKey(study, cones[row].dominating),
          hint: `Take each row that is nowhere worse than ${id}, and ${id} itself. Mind which way each criterion runs.`,
          working: [
            {
              head: ["Row", "Grade", "Dominated by"],
              rows: rows.map((at) => [
                study.rowId(at),
                decisionOf(study, at),
                rowSet(study, cones[at].dominating),
              ]),
            },
          ],
        },
        {
          label: `The lower approximation of ${name}`,
          key: rowsKey(study, lower),
          hint: `Take a row only if every row that dominates it is ${name}.`,
          working: [`Each of these is dominated only by rows that are ${name}.`],
        },
        {
          label: `The upper approximation of ${name}`,
          key: rowsKey(study, [...lower, ...boundary]),
          hint: `Take every row that dominates some row that is ${name}.`,
          working: [`Join the “dominated by” sets of the rows that are ${name}.`],
        },
        {
          label: "The quality of the approximation, over all unions",
          key: numberKey(quality),
          hint: "Find each pair in which a row dominates one with a better grade. Quality is the share of the rows in no such pair.",
          working: [
            `${formatList(clashes, "and", clashes.length)}, yet with a lower grade. ${Math.round(quality * rows.length)} of the ${rows.length} rows are in no such pair.`,
          ],
        },
      ],
    };
  },
};
