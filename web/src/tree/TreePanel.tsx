import type { ColumnDetail } from "roughcut";
import { useWorkbench } from "../state";
import { Select } from "../ui";
import { Outline } from "./Outline";
import { TreeEditor } from "./TreeEditor";

function canHaveTree({ role, type, range, concepts }: ColumnDetail): boolean {
  return role === "condition" && (concepts !== undefined || type === "nominal" || !range);
}

/** The concept tree of the decision, or of a text column. */
export function TreePanel() {
  const { study, doc, edit, treeColumn, editable, openError } = useWorkbench();
  const details = study.value?.details ?? [];
  const decision = details.find(({ role }) => role === "decision");
  const conditions = details.filter(
    (column) => canHaveTree(column) && (editable.value.tree || column.concepts),
  );

  if (!decision) {
    // If it is the outline that stops the table from opening, this is the only place to mend it.
    return (
      <>
        <div class="panel-bar">
          <h2>Tree</h2>
        </div>
        <div class="tree-views">
          {openError.value && (
            <Outline
              text={doc.value.tree ?? ""}
              onChange={(tree) => edit({ tree }, { coalesce: "outline" })}
            />
          )}
        </div>
      </>
    );
  }

  const column = conditions.find(({ name }) => name === treeColumn.value) ?? decision;
  return (
    <TreeEditor
      column={column}
      title={
        <>
          <h2>Tree</h2>
          {conditions.length > 0 && (
            <Select
              label="Column of the tree"
              hideLabel
              options={[decision, ...conditions].map(({ name }) => [name, `of ${name}`] as const)}
              value={column.name}
              onChange={(name) => (treeColumn.value = name === decision.name ? undefined : name)}
            />
          )}
        </>
      }
    />
  );
}
