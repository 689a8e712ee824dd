import { useState } from "preact/hooks";
import {
  type ColumnDetail,
  formatCount,
  formatNumber,
  hasSettings,
  optionsOf,
  plural,
  withoutSettings,
} from "roughcut";
import { withColumnRenamed, withoutColumn } from "../document/changes";
import { useWorkbench } from "../state";
import { Button, Floating, Select, TextField } from "../ui";
import { ColumnSettings } from "./ColumnSettings";
import { columnGroups } from "./columnGroups";
import type { Commands } from "./commands";
import type { TableModel } from "./model";
import { spansOf } from "./selection";

function factsOf({ valueCount, missingCount, range }: ColumnDetail): string {
  const span = range ? ` from ${formatNumber(range[0], 6)} to ${formatNumber(range[1], 6)}` : "";
  return `${plural(valueCount, "value")}${span}${missingCount > 0 ? `, ${formatCount(missingCount)} missing` : ""}`;
}

/** All that can be set for a column, or for several at once, beside its header. */
export function ColumnPanel(props: {
  model: TableModel;
  commands: Commands;
  column: number;
  anchor: Element;
}) {
  const { model, commands, column } = props;
  const workbench = useWorkbench();
  const { columns } = model.sheet.value;
  const { name } = columns[column];
  const locked = !workbench.editable.value.table;
  // After a rename, the study knows the column by its old name for a moment.
  const detail =
    model.details.value.get(name) ??
    (workbench.opening.value ? workbench.study.value?.details[column] : undefined);
  const settings = optionsOf(workbench.guessed.value, name);
  const role = settings.role ?? detail?.role ?? "condition";
  const sort = model.sort.value;
  // The groups are those of the moment the panel opened, so that a change does not take columns out of its own group.
  const [groups] = useState(() =>
    columnGroups(
      columns.map((each) => model.details.value.get(each.name)),
      column,
      spansOf(model.selection.value).columns,
    ),
  );
  const [groupId, setGroupId] = useState("selected");
  const group = groups.find(({ id }) => id === groupId) ?? groups[0];
  const names = group.columns.map((at) => columns[at].name);
  const alone = names.length === 1;

  function close() {
    if (model.openColumn.value === column) model.openColumn.value = undefined;
  }

  function sortButton(descending: boolean) {
    const pressed = model.sortColumn.value === column && sort?.descending === descending;
    return (
      <Button
        kind="quiet"
        aria-pressed={pressed}
        onClick={() => {
          if (pressed) model.sort.value = undefined;
          else model.sortBy(column, descending).catch(workbench.fail);
          model.wanted.value = { line: 0 };
          close();
        }}
      >
        {descending ? "Sort ↓" : "Sort ↑"}
      </Button>
    );
  }

  return (
    <Floating anchor={props.anchor} label={`Column ${name}`} class="stack column-panel" onClose={close}>
      <div class="fields">
        {groups.length > 1 && !locked && (
          <Select
            label="Apply to"
            options={groups.map(({ id, label }) => [id, label] as const)}
            value={group.id}
            onChange={setGroupId}
          />
        )}
        {alone && (
          <TextField
            label="Name"
            value={name}
            disabled={locked}
            onChange={(text) => workbench.edit((doc) => withColumnRenamed(doc, column, text))}
          />
        )}
        <ColumnSettings key={group.id} {...{ name, names, detail }} />
      </div>
      <div class="row">
        {alone && detail && <span class="muted small spacer">{factsOf(detail)}</span>}
        {alone && role === "condition" && detail?.type !== "numeric" && workbench.editable.value.tree && (
          <Button
            icon="tree"
            onClick={() => {
              workbench.treeColumn.value = name;
              workbench.pane.value = "tree";
              close();
            }}
          >
            {settings.tree ? "Edit its tree" : "Draw a tree"}
          </Button>
        )}
      </div>
      <div class="column-actions">
        {sortButton(false)}
        {sortButton(true)}
        <span class="spacer" />
        {!locked && (
          <>
            <Button
              icon="undo"
              label={alone ? "Reset the column's settings" : "Reset the columns' settings"}
              disabled={!names.some((each) => hasSettings(workbench.doc.value, each))}
              onClick={() => workbench.edit((doc) => withoutSettings(doc, names))}
            />
            <Button
              icon="plus"
              label="Insert a column before this one"
              onClick={() => {
                close();
                commands.addColumn(column);
              }}
            />
            <Button
              icon="trash"
              label={alone ? "Delete the column" : `Delete the ${names.length} columns`}
              disabled={columns.length - names.length < 2}
              onClick={() => {
                close();
                workbench.edit((doc) => withoutColumn(doc, ...group.columns));
              }}
            />
          </>
        )}
      </div>
    </Floating>
  );
}
