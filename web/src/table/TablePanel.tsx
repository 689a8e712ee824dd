import { useMemo } from "preact/hooks";
import { formatCount, holderOf, type Missing, plural, sheetReport, tableOf, withOptions } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { useWorkbench } from "../state";
import { Button, Menu, type MenuItem, Select } from "../ui";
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
  const { missing = "value", sheet, decision } = workbench.doc.value;
  const editable = workbench.editable.value.table;
  const litCount = model.lit.value && workbench.litRows.value?.length;
  const newCount = model.study.value?.newCases.length ?? 0;
  const report = () => sheetReport(sheet, tableOf(workbench.guessed.peek()));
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
        <span class="muted small row-count">
          {plural(sheet.rowCount - newCount, "row")}
          {newCount > 0 && <span> + {formatCount(newCount)} new</span>}
        </span>
      )}
      <span class="spacer" />
      <DecisionChoice />
      {editable && (
        <>
          {decision !== null && (
            <Button icon="plus" kind="quiet" class="add-case" onClick={commands.addCase}>
              <span>New case</span>
            </Button>
          )}
          <ExportMenu name="table" report={report} withoutStudy={report} />
          <Menu label="Rows, columns and missing cells" icon="more" hideLabel items={items} />
        </>
      )}
    </div>
  );
}

function DecisionChoice() {
  const workbench = useWorkbench();
  const doc = workbench.guessed.value;
  const decision = holderOf(doc, "decision");
  // No column's name is empty, or starts with a space.
  const [none, unknown] = ["", " "];
  const value = decision ?? (doc.decision === null ? none : unknown);
  return (
    <Select
      label="Decision"
      options={[
        ...(value === unknown ? [[unknown, workbench.opening.value ? "…" : "Choose…"] as const] : []),
        ...doc.sheet.columns.map(({ name }) => name),
        [none, "None: rank the rows"],
      ]}
      value={value}
      disabled={!workbench.editable.value.table}
      onChange={(name) =>
        name !== unknown && workbench.edit((now) => withOptions(now, { decision: name || null }))
      }
    />
  );
}
