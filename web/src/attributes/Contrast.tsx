import { type Block, formatCount, formatPercent, plural } from "roughcut";
import { useResult } from "../state";
import { blockText, sizeOf } from "./blocks";
import { intervalNames } from "./numbers";

const MAX_BLOCKS = 20;

function shareOf(block: Block, name: string): number {
  return (block.decisions.find(({ decision }) => decision === name)?.count ?? 0) / sizeOf(block);
}

/** The largest block, its commonest decision, and the other block whose rows depart most from that. */
function contrastOf([largest, ...others]: Block[]) {
  const [{ decision }] = largest.decisions.toSorted((a, b) => b.count - a.count);
  const departure = (block: Block) =>
    sizeOf(block) * (shareOf(block, decision) - shareOf(largest, decision)) ** 2;
  const [other] = others.toSorted((a, b) => departure(b) - departure(a));
  return { decision, largest, other };
}

/** One sentence on how the decision differs between two values of a condition. */
export function Contrast({ name }: { name: string }) {
  const found = useResult(
    async (study, call) => {
      const { blocks } = await study.blocks([name], { numbers: "intervals", limit: MAX_BLOCKS, ...call });
      if (blocks.length < 2) return "";
      const { decision, largest, other } = contrastOf(blocks);
      const share = (block: Block) => formatPercent(shareOf(block, decision));
      const text = ({ values }: Block) => blockText([name], values, intervalNames(study, "intervals"));
      return (
        `“${decision}” is ${share(largest)} of the ${plural(sizeOf(largest), "row")} with ${text(largest)}, ` +
        `and ${share(other)} of the ${formatCount(sizeOf(other))} with ${text(other)}.`
      );
    },
    [name],
  );
  return <p class="muted small">{found.value}&nbsp;</p>;
}
