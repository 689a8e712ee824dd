import { useMemo } from "preact/hooks";
import { type Missing, sheetReport } from "roughcut";
import { withRole } from "../document/changes";
import { ExportMenu } from "../export/ExportMenu";
import { settingsOf, useWorkbench } from "../state";
import { Button, formatCount, Menu, type MenuItem, plural, Select } from "../ui";
import { type Commands, createCommands } from "./commands";
import { Grid } from "./Grid";
import { createTableModel, type TableModel } from "./model";
import { Notes } from "./Notes";
import { PrintedTable } from "./PrintedTable";

const policies: [Missing, label: string, hint?: string][] = [
  ["value", "Missing cells are a value"],
  ["fill", "Fill missing cells", "median or commonest"],
  ["drop", "Drop rows with missing cells"],
];

export function TablePanel() {
  const workbench = useWorkbench();
  const model = useMemo(() => createTableModel(workbench), [workbench]);
  const commands = useMemo(() => createCommands(workbench, model), [model]);
  return (
    <>
      <Bar model={model} commands={commands} />
      <Grid model={model} commands={commands} />
      <PrintedTable model={model} />
      <Notes model={model} />
    </>
  );
}

function Bar({ model, commands }: { model: TableModel; commands: Commands }) {
  const workbench = useWorkbench();
  const { missing = "value", sheet } = workbench.doc.value;
  const editable = workbench.editable.value.table;
  const litCount = model.lit.value && workbench.litRows.value?.length;
  const items: MenuItem[] = [
    ...commands.items(),
    "separator",
    ...policies.map(([policy, label, hint]) => ({
      label,
      hint,
      checked: policy === missing,
      run: () => workbench.edit({ missing: policy }),
    })),
  ];

  return (
    <div class="panel-bar table-bar">
      <h2>Table</h2>
      {litCount ? (
        <Button
          class="lit-count"
          title="Show only the lit rows"
          aria-pressed={model.onlyLit.value}
          onClick={() => (model.onlyLit.value = !model.onlyLit.value)}
        >
          {formatCount(litCount)} lit
        </Button>
      ) : (
        <span class="muted small row-count">{plural(sheet.rowCount, "row")}</span>
      )}
      <span class="spacer" />
      <DecisionChoice />
      {editable && (
        <>
          <Button icon="plus" kind="quiet" class="add-case" onClick={commands.addCase}>
            <span>New case</span>
          </Button>
          <ExportMenu name="table" report={() => sheetReport(sheet)} />
          <Menu label="Rows, columns and missing cells" icon="more" hideLabel items={items} />
        </>
      )}
    </div>
  );
}

function DecisionChoice() {
  const workbench = useWorkbench();
  const doc = workbench.doc.value;
  const known = workbench.study.value?.columns;
  const names = doc.sheet.columns.map(({ name }) => name);
  const guessed = known?.find(({ role }) => role === "decision")?.name;
  const decision =
    names.find((name) => settingsOf(doc, name).role === "decision") ?? names.find((name) => name === guessed);
  return (
    <Select
      label="Decision"
      options={decision === undefined ? [["", workbench.opening.value ? "…" : "Choose…"], ...names] : names}
      value={decision ?? ""}
      disabled={!workbench.editable.value.table}
      onChange={(name) => name && workbench.edit((now) => withRole(now, name, "decision", known))}
    />
  );
}
