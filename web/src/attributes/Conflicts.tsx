import { useState } from "preact/hooks";
import { type Block, formatCount, formatList, plural } from "roughcut";
import { Decision } from "../results/Decision";
import { RowTable } from "../results/RowTable";
import { useResult } from "../state";
import { Icon, Result, VirtualList } from "../ui";
import { useNumbers } from "./numbers";

const MAX_NAMED_ROWS = 4;

/** The blocks whose rows look the same but disagree. */
export function Conflicts({ names }: { names: string[] }) {
  const [open, setOpen] = useState<Block>();
  const numbers = useNumbers();
  const found = useResult(
    (study, call) => study.blocks(names, { conflicts: true, numbers, ...call }),
    [JSON.stringify(names), numbers],
  );
  return (
    <Result of={found} label="Finding conflicts">
      {({ blocks, blockCount }, study) =>
        blocks.length === 0 ? (
          <p class="muted small">
            None: rows that look the same on these conditions always have the same decision.
          </p>
        ) : (
          <>
            <p class="muted small">
              Rows that look the same but disagree: {plural(blockCount, "block")}
              {blocks.length < blockCount
                ? `, of which the largest ${formatCount(blocks.length)} are listed`
                : ""}
              .
            </p>
            <VirtualList items={blocks} label="Conflicts" itemHeight={36}>
              {(block) => (
                <div class="fold">
                  <button
                    type="button"
                    class="conflict"
                    aria-expanded={block === open}
                    onClick={() => setOpen(block === open ? undefined : block)}
                  >
                    <span>
                      {block.rows.length > MAX_NAMED_ROWS
                        ? plural(block.rows.length, "row")
                        : `Rows ${formatList(block.rows.map(study.rowId))}`}
                    </span>
                    <span class="row">
                      {block.decisions.map(({ decision, count }) => (
                        <span key={decision}>
                          {" "}
                          <Decision name={decision} study={study} />{" "}
                          <span class="muted">×{formatCount(count)}</span>
                        </span>
                      ))}
                    </span>
                    <Icon name="down" />
                  </button>
                  {block === open && (
                    <div class="fold-body">
                      <RowTable title="The rows in conflict" rows={block.rows} study={study} names={names} />
                    </div>
                  )}
                </div>
              )}
            </VirtualList>
          </>
        )
      }
    </Result>
  );
}
