import { decisionName, formatList, formatSet } from "../engine";
import { decisionOf, numberKey, rowSet, rowsKey, rowsOf } from "../facts";
import type { Kind } from "../question";
import { drawRows, drawStory } from "../stories";
import { drawBlocks } from "./blocks";

export const approximations: Kind = {
  title: "Blocks and approximations",
  table: (draws) => drawRows(drawStory(3, draws), 8, draws),

  async pose(study, draws) {
    const { names, blocks, step } = await drawBlocks(study, draws);
    const concept = decisionOf(study, draws.one(rowsOf(study)));
    const [{ lower, boundary, outsideCount, accuracy }] = await study.approximations(names, {
      concepts: [concept],
    });
    if (boundary.length === 0)
      return "its boundaries are empty. Add rows that agree on some conditions, and differ in their decision";

    const upper = [...lower, ...boundary];
    const blocksIn = (region: number[]) =>
      formatList(
        blocks.filter(({ rows }) => region.includes(rows[0])).map(({ rows }) => rowSet(study, rows)),
        "and",
        blocks.length,
      ) || "none";
    return {
      worthSolving: lower.length > 1 && outsideCount > 0 && blocks.length > 3,
      task: [
        `Let B = ${formatSet(names)}, and let X be the rows whose ${decisionName(study)} is “${concept}”. Approximate X by the blocks of B.`,
      ],
      steps: [
        step,
        {
          label: "The lower approximation of X",
          key: rowsKey(study, lower),
          hint: `Take a block only if all its rows are “${concept}”.`,
          working: [`The blocks that lie wholly in X: ${blocksIn(lower)}.`],
        },
        {
          label: "The upper approximation of X",
          key: rowsKey(study, upper),
          hint: `Take the whole of every block that has at least one “${concept}” row.`,
          working: [`The blocks that hold a row of X: ${blocksIn(upper)}.`],
        },
        {
          label: "The boundary of X",
          key: rowsKey(study, boundary),
          hint: "It is the upper approximation less the lower one.",
          working: [`${rowSet(study, upper)} less ${rowSet(study, lower)}.`],
        },
        {
          label: "The accuracy of the approximation",
          key: numberKey(accuracy),
          hint: "Divide the size of the lower approximation by that of the upper one.",
          working: [`The lower approximation holds ${lower.length} of the upper one's ${upper.length} rows.`],
        },
      ],
    };
  },
};
