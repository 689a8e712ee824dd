import { formatCount, type Study } from "roughcut";
import { Decision } from "../results/Decision";
import { useWorkbench } from "../state";
import { Button } from "../ui";

const MAX_LISTED = 12;

/** Whether any column's tree has a group, or lacks one of its values. */
export function hasGroups(study: Study): boolean {
  return study.details.some(({ concepts }) =>
    concepts?.some(({ parents, placed }) => !placed || parents.some((parent) => parent > 0)),
  );
}

/** Stands in for a tree that has no levels: one line with the decisions and their counts. */
export function FlatTree({ onOpen }: { onOpen(): void }) {
  const { study: latest, editable } = useWorkbench();
  const study = latest.value;
  return (
    <div class="panel-bar flat-tree">
      <h2>Classes</h2>
      <p class="flat-tree-values">
        {study?.concepts.slice(1, MAX_LISTED + 1).map(({ name, count }) => (
          <span key={name} class="flat-tree-value">
            <Decision name={name} study={study} /> <span class="muted">({formatCount(count)})</span>
          </span>
        ))}
      </p>
      <Button kind="quiet" icon="tree" onClick={onOpen}>
        {editable.value.tree ? "Draw a tree" : "Show the tree"}
      </Button>
    </div>
  );
}
