import type { Alternative, Capacity } from "roughcut";
import type { Draws } from "../draws";
import { formatList, formatNumber } from "../engine";
import { lettered, namesOf, numberKey, rowsKey } from "../facts";
import type { Kind, Step } from "../question";
import { column, drawCells, tableOf } from "../stories";

const stories = ["Food View Access", "Speed Battery Keys", "Pay Team Hours"].map((names) =>
  names.split(" ").map((name) => column(name, "2 3 4 5 6 7 8 9", { type: "numeric", direction: "gain" })),
);
const ROWS = 4;
const CRITERIA = 3;

/** In tenths. A pair is worth more than either of its criteria, and less than all three. */
function drawCapacity(names: string[], draws: Draws): Capacity {
  const singles = names.map(() => 1 + draws.below(5));
  const pairs = names.toReversed().map((left) => {
    const attributes = names.filter((name) => name !== left);
    const least = Math.max(...attributes.map((name) => singles[names.indexOf(name)])) + 1;
    return { attributes, value: (least + draws.below(10 - least)) / 10 };
  });
  return [...names.map((name, at) => ({ attributes: [name], value: singles[at] / 10 })), ...pairs];
}

function sumOf({ steps = [] }: Alternative): string {
  const term = ({ degree, measure }: (typeof steps)[number], at: number) =>
    `(${formatNumber(measure)} − ${formatNumber(steps[at + 1]?.measure ?? 0)}) × ${formatNumber(degree)}`;
  return steps.map(term).join(" + ");
}

const winners = (ranked: Alternative[]): number[] =>
  ranked.flatMap(({ row, place }) => (place === 1 ? row : []));

export const alternatives: Kind = {
  title: "Choosing among alternatives",
  usesOrder: true,
  ranksRows: true,

  table(draws) {
    const criteria = draws.one(stories);
    return tableOf(
      criteria,
      undefined,
      Array.from({ length: ROWS }, () => drawCells(criteria, draws)),
    );
  },

  async pose(study, draws) {
    const names = namesOf(study);
    const { scale, leftOut } = await study.criteria();
    if (names.length !== CRITERIA || leftOut.length > 0 || scale !== "none")
      return "it needs three criteria on one scale, such as marks out of 10, on which higher is better";

    const capacity = drawCapacity(names, draws);
    const [ranked, byMean] = await Promise.all([study.rankAlternatives(capacity), study.rankAlternatives()]);
    const dominated = ranked.filter(({ dominatedBy }) => dominatedBy);
    const scored = ranked.toSorted((a, b) => a.row - b.row).slice(0, ROWS);
    const scores = scored.map(
      (alternative): Step => ({
        label: `The Choquet score of ${lettered(alternative.id)}`,
        key: numberKey(alternative.score),
        hint: "Go from the row's lowest mark up. Each counts for the fall in μ when its criterion leaves the set, from 1 down to 0.",
        working: [
          `Lowest first, ${alternative.steps?.map(({ attribute }) => attribute).join(", ")}: ${sumOf(alternative)}.`,
        ],
      }),
    );
    const best = winners(ranked);
    return {
      worthSolving: dominated.length === 1 && best.length === 1 && !winners(byMean).includes(best[0]),
      task: [
        "Choose a row by the Choquet integral of its marks, under the capacity μ. Higher is better on every criterion.",
      ],
      given: {
        head: ["Set", "μ"],
        rows: [
          ...capacity.map(({ attributes, value }) => [attributes.join(", "), `${value}`]),
          ["All three", "1"],
        ],
      },
      steps: [
        {
          label: "The dominated rows",
          key: rowsKey(
            study,
            dominated.map(({ row }) => row),
          ),
          hint: "A row is dominated when another is at least as good on every criterion, and better on one.",
          working: dominated.map(
            ({ id, dominatedBy }) =>
              `${lettered(dominatedBy ?? "")} is nowhere worse than ${lettered(id)}, and somewhere better.`,
          ),
        },
        ...scores,
        {
          label: "The best row",
          key: rowsKey(study, best),
          hint: "Take the highest Choquet score, and not the highest mean.",
          working: [
            `The scores are ${formatList(ranked.map(({ id, score }) => `${lettered(id)} ${formatNumber(score)}`))}.`,
          ],
        },
      ],
    };
  },
};
