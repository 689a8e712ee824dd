import { useState } from "preact/hooks";
import { tabs, useWorkbench } from "../state";
import { FlatTree, hasGroups } from "../tree/FlatTree";
import { Button, ErrorNotice, Popover, Segmented } from "../ui";
import { Part } from "./parts";
import { ResultTabs } from "./ResultTabs";
import { Splitter } from "./Splitter";

const panes = [
  ["table", "Table"],
  ["tree", "Tree"],
  ["results", "Results"],
] as const;

/** The table and the tree beside the results; or, where there is no room for that, one of the three at a time. */
export function Workspace({ fullPage }: { fullPage: boolean }) {
  const { pane } = useWorkbench();
  const { tree, keepTreeDrawn } = useTreeRoom();
  const Tag = fullPage ? "main" : "div";
  return (
    <Tag class="workspace" data-pane={pane.value} data-tree={tree}>
      <div class="inputs">
        <About />
        <div class="card" data-part="table">
          <Part name="table" />
        </div>
        {tree === "drawn" && <Splitter label="Height of the table" orientation="horizontal" />}
        {tree !== "none" && (
          <div class="card" data-part="tree" onFocusIn={tree === "drawn" ? keepTreeDrawn : undefined}>
            {tree === "drawn" ? <Part name="tree" /> : <FlatTree onOpen={keepTreeDrawn} />}
          </div>
        )}
      </div>
      <Splitter label="Width of the table and tree" orientation="vertical" />
      <div class="card" data-part="results">
        <ResultTabs offered={tabs} empty={<NoResults />} />
      </div>
      <div class="pane-switch">
        <Segmented
          label="Show"
          options={panes.filter(([name]) => name !== "tree" || tree !== "none")}
          value={pane.value}
          onChange={(next) => (pane.value = next)}
        />
      </div>
    </Tag>
  );
}

/** A tree with no groups is one line until the user turns to it, and a table with no decision has none. */
function useTreeRoom(): { tree: "drawn" | "line" | "none"; keepTreeDrawn(): void } {
  const { doc, study, pane, treeColumn, visit } = useWorkbench();
  const [drawnIn, setDrawnIn] = useState<unknown>();
  const asked = drawnIn === visit.value || pane.value === "tree" || treeColumn.value !== undefined;
  const grouped = study.value ? hasGroups(study.value) : !!doc.value.tree;
  const idle = doc.value.decision === null ? "none" : "line";
  return { tree: asked || grouped ? "drawn" : idle, keepTreeDrawn: () => setDrawnIn(visit.value) };
}

/** The table shows why it does not open. The error is told here only while the table is out of sight. */
function NoResults() {
  const { openError, reopen } = useWorkbench();
  const error = openError.value;
  return (
    <div class="no-results stack">
      <h2>No results yet</h2>
      {error ? (
        <>
          <p class="muted see-table">See the message under the table.</p>
          <ErrorNotice error={error} onRetry={reopen} />
        </>
      ) : (
        <p class="muted">
          No row has a decision to learn from. Fill in a few past cases, or choose another column as the
          decision.
        </p>
      )}
    </div>
  );
}

function About() {
  const { about } = useWorkbench().doc.value;
  const [hidden, setHidden] = useState<typeof about>();
  if (!about || about === hidden) return null;
  return (
    <div class="about">
      <p>
        {about.text}{" "}
        {about.credit && (
          <Popover label="Source" kind="link">
            {about.credit}
          </Popover>
        )}
      </p>
      <Button icon="close" label="Hide this tip" onClick={() => setHidden(about)} />
    </div>
  );
}
