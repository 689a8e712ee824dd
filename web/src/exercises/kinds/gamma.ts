import type { Block } from "roughcut";
import { decisionName, formatSet } from "../engine";
import { blocksGrid, blocksOf, namesOf, numberKey, rowsKey } from "../facts";
import type { Kind } from "../question";
import { drawRows, drawStory } from "../stories";
import { drawBlocks } from "./blocks";

const settledRows = (blocks: Block[]): number[] =>
  blocks.flatMap(({ rows, decisions }) => (decisions.length === 1 ? rows : []));

export const gamma: Kind = {
  title: "The dependency γ",
  table: (draws) => drawRows(drawStory(3, draws), 9, draws),

  async pose(study, draws) {
    const all = namesOf(study);
    const { names, blocks, step } = await drawBlocks(study, draws);
    const [ofSome, ofAll, finest] = await Promise.all([
      study.dependency(names),
      study.dependency(all),
      blocksOf(study, all),
    ]);
    if (ofSome === 1)
      return "γ stays 1 when conditions are left out. Add rows that agree on some conditions, and differ in their decision";

    const positive = settledRows(blocks);
    return {
      worthSolving: positive.length > 1 && ofSome < ofAll && ofAll < 1,
      task: [
        `Let B = ${formatSet(names)}, and let A be all the conditions. How far does ${decisionName(study)} depend on each?`,
      ],
      steps: [
        step,
        {
          label: "The positive region of B",
          key: rowsKey(study, positive),
          hint: "Take every block whose rows share one decision, whichever that is. A row alone in its block counts.",
          working: ["Join the blocks that hold one decision only."],
        },
        {
          label: "γ(B)",
          key: numberKey(ofSome),
          hint: "Divide the size of the positive region by the number of rows. Count rows, and not blocks.",
          working: [`The positive region holds ${positive.length} of the ${study.rowCount} rows.`],
        },
        {
          label: "γ(A)",
          key: numberKey(ofAll),
          hint: "Form the blocks again, by all the conditions. Look for rows that agree on all, and differ in their decision.",
          working: [
            blocksGrid(study, all, finest),
            `The blocks with one decision hold ${settledRows(finest).length} of the ${study.rowCount} rows.`,
          ],
        },
      ],
    };
  },
};
