import type { ColumnDetail, ColumnOptions, ColumnType, Role } from "roughcut";
import { withColumnRenamed, withoutColumn, withoutSettings, withRole } from "../document/changes";
import { settingsOf, useWorkbench } from "../state";
import {
  Button,
  Floating,
  formatCount,
  formatNumber,
  NumberField,
  plural,
  Select,
  Switch,
  TextField,
} from "../ui";
import { CutsEditor } from "./CutsEditor";
import type { Commands } from "./commands";
import type { TableModel } from "./model";
import { ValueOrder } from "./ValueOrder";

const roles: [Role, string][] = [
  ["condition", "Condition"],
  ["decision", "Decision"],
  ["id", "Id of the row"],
  ["count", "Count of the row"],
  ["ignore", "Ignored"],
];
const types: [ColumnType, string][] = [
  ["nominal", "Nominal"],
  ["ordinal", "Ordinal"],
  ["numeric", "Numeric"],
];

function factsOf({ valueCount, missingCount, range }: ColumnDetail): string {
  const span = range ? ` from ${formatNumber(range[0], 6)} to ${formatNumber(range[1], 6)}` : "";
  return `${plural(valueCount, "value")}${span}${missingCount > 0 ? `, ${formatCount(missingCount)} missing` : ""}`;
}

/** All that can be set for one column, beside its header. */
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
  const settings = settingsOf(workbench.doc.value, name);
  const role = settings.role ?? detail?.role ?? "condition";
  const sort = model.sort.value;

  function close() {
    if (model.openColumn.value === column) model.openColumn.value = undefined;
  }

  function sortButton(descending: boolean) {
    const pressed = sort?.name === name && sort.descending === descending;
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
        <TextField
          label="Name"
          value={name}
          disabled={locked}
          onChange={(text) => workbench.edit((doc) => withColumnRenamed(doc, column, text))}
        />
        <Select
          label="Role"
          term="role"
          options={roles}
          value={role}
          disabled={locked}
          onChange={(next) =>
            workbench.edit((doc) => withRole(doc, name, next, workbench.study.value?.columns))
          }
        />
        {role === "condition" && <ConditionSettings {...{ name, detail, settings, locked }} />}
        {role === "decision" && settings.bins !== undefined && (
          <NumberField
            label="Classes"
            {...{ min: 2, max: 1000, step: 1, value: settings.bins, disabled: locked }}
            onChange={(bins) => workbench.editColumns({ [name]: { bins } })}
          />
        )}
      </div>
      <div class="row">
        {detail && <span class="muted small spacer">{factsOf(detail)}</span>}
        {role === "condition" && detail?.type !== "numeric" && workbench.editable.value.tree && (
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
              label="Reset the column's settings"
              disabled={withoutSettings(workbench.doc.value, name) === workbench.doc.value}
              onClick={() => workbench.edit((doc) => withoutSettings(doc, name))}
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
              label="Delete the column"
              disabled={columns.length <= 2}
              onClick={() => {
                close();
                workbench.edit((doc) => withoutColumn(doc, column));
              }}
            />
          </>
        )}
      </div>
    </Floating>
  );
}

function ConditionSettings(props: {
  name: string;
  detail?: ColumnDetail;
  settings: ColumnOptions;
  locked: boolean;
}) {
  const { name, detail, settings, locked } = props;
  const workbench = useWorkbench();
  const set = (change: ColumnOptions) => workbench.editColumns({ [name]: change });
  const type = settings.type ?? detail?.type ?? "nominal";
  const thresholds = settings.thresholds ?? detail?.thresholds ?? false;
  const lockedSettings = locked && !workbench.editable.value.settings;
  return (
    <>
      <Select
        label="Type"
        term="type"
        options={types}
        value={type}
        disabled={locked}
        onChange={(next) => set({ type: next, ...(next !== "ordinal" && { order: undefined }) })}
      />
      <NumberField
        label="Weight"
        term="weight"
        {...{ min: 0, value: settings.weight ?? detail?.weight ?? 1, disabled: lockedSettings }}
        onChange={(weight) => set({ weight })}
      />
      {type === "ordinal" && (
        <Switch
          label="Thresholds"
          term="thresholds"
          value={thresholds}
          disabled={lockedSettings}
          onChange={(on) => set({ thresholds: on })}
        />
      )}
      {detail?.type === "ordinal" && !detail.range && (
        <ValueOrder values={detail.values} disabled={locked} onChange={(order) => set({ order })} />
      )}
      {detail?.range && detail.thresholds && detail.role === "condition" && (
        <CutsEditor
          name={name}
          cuts={settings.cuts ?? detail.cuts}
          disabled={lockedSettings}
          onChange={(cuts) => set({ cuts })}
        />
      )}
    </>
  );
}
