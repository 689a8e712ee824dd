/** The step that the exercises on approximations and on γ both start with. */

import type { Block, Study } from "roughcut";
import type { Draws } from "../draws";
import { formatList } from "../engine";
import { blocksGrid, blocksOf, idsOf, namesOf, rowWords } from "../facts";
import type { Step } from "../question";

/** Draws a set B of conditions, two where that leaves one out, and asks for its blocks. */
export async function drawBlocks(
  study: Study,
  draws: Draws,
): Promise<{ names: string[]; blocks: Block[]; step: Step }> {
  const all = namesOf(study);
  const names = draws.some(all, Math.min(2, all.length - 1));
  const blocks = await blocksOf(study, names);
  const step: Step = {
    label: "The blocks of B",
    key: { type: "sets", value: blocks.map(({ rows }) => idsOf(study, rows)), of: rowWords(study) },
    hint: `Rows share a block when they agree on ${formatList(names)}. Every row is in one block, perhaps alone.`,
    working: [`Group the rows by ${formatList(names)}.`, blocksGrid(study, names, blocks)],
  };
  return { names, blocks, step };
}
