import type { ComponentChildren } from "preact";
import { examples } from "../examples";
import { useWorkbench } from "../state";
import { Button, Menu, type MenuItem, TextField } from "../ui";
import { saveToFile } from "./saveToFile";

export interface HeaderOptions {
  /** Shown in the top bar, before its menu. */
  extras?: ComponentChildren;
  menuItems?: MenuItem[];
  /** The app has the window to itself, so it hears pastes and keys anywhere in it. */
  fullPage?: boolean;
}

export function Header({ fullPage, extras, menuItems = [] }: HeaderOptions) {
  const workbench = useWorkbench();
  const { intake } = workbench;
  const { title } = workbench.doc.value;
  const editable = workbench.editable.value;
  const [Bar, Name] = fullPage ? (["header", "h1"] as const) : (["div", "b"] as const);

  const items: MenuItem[] = [
    { label: "Open a file…", icon: "open", run: intake.chooseFile, disabled: !editable.table },
    { label: "Save to a file", icon: "download", hint: ".roughcut.json", run: () => saveToFile(workbench) },
    ...menuItems,
  ];
  const exampleItems = examples.map(({ title, hint, doc }) => ({
    label: title,
    hint,
    run: () => intake.show(doc()),
  }));

  return (
    <Bar class="top-bar">
      <Name class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 2h9l5 6-.6 2.2L1.6 13 3 6z" />
          <path d="m2.4 15.6 18.4-2.6L18 20l-8 2.5z" opacity="0.55" />
        </svg>
        <span>Roughcut</span>
      </Name>
      <TextField
        label="Title"
        hideLabel
        value={title}
        disabled={!editable.table}
        onChange={(text) => workbench.edit({ title: text.trim() || title })}
      />
      {Object.values(editable).some(Boolean) && (
        <>
          <Button icon="undo" label="Undo" disabled={!workbench.canUndo.value} onClick={workbench.undo} />
          <Button icon="redo" label="Redo" disabled={!workbench.canRedo.value} onClick={workbench.redo} />
        </>
      )}
      {editable.table && (
        <>
          <Menu label="Examples" kind="quiet" items={exampleItems} />
          <Button icon="paste" kind="primary" class="way-in" onClick={() => (intake.asking.value = {})}>
            <span class="wide-only">Use your table</span>
            <span class="narrow-only">Your table</span>
          </Button>
        </>
      )}
      {extras}
      <Menu label="Menu" icon="menu" class="main-menu" hideLabel items={items} />
    </Bar>
  );
}
