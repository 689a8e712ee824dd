import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Part, type PartName } from "../app/parts";
import { ResultTabs } from "../app/ResultTabs";
import { type Tab, useWorkbench } from "../state";
import { Button, ErrorNotice, Popover } from "../ui";

interface ViewsProps {
  names: PartName[];
  changed: ReadonlySignal<boolean>;
  onReset: () => void;
  frame?: { extras: ComponentChildren };
}

const isResult = (name: PartName): name is Tab => name !== "table" && name !== "tree";

/** Some parts of the workbench: the inputs beside or over the results, and a strip to take edits back. */
export function Views({ names, changed, onReset, frame }: ViewsProps) {
  const { doc, canUndo, undo, openError, reopen } = useWorkbench();
  const { title, about } = doc.value;
  const inputs = names.filter((name) => !isResult(name));
  const results = names.filter(isResult);
  const columns = results.length > 0 && inputs.length > 0 ? [inputs] : inputs.map((name) => [name]);
  const [Tag, Name] = frame ? (["main", "h1"] as const) : (["div", "span"] as const);

  return (
    <Tag class="embed">
      <div class="embed-scroll">
        <div class="embed-views" data-views={names.join(" ")}>
          {/* The table tells of its own errors. */}
          {openError.value && !names.includes("table") && (
            <div class="embed-error">
              <ErrorNotice error={openError.value} onRetry={reopen} />
            </div>
          )}
          {columns.map((column) => (
            <div key={column.join()} class="embed-column">
              {column.map((name) => (
                <div key={name} class="card" data-part={name}>
                  <Part name={name} />
                </div>
              ))}
            </div>
          ))}
          {results.length > 0 && <Results names={results} />}
        </div>
      </div>
      <div class="embed-strip">
        <Name class="embed-title">{title}</Name>
        {about?.credit && (
          <Popover label="Source" kind="link">
            {about.credit}
          </Popover>
        )}
        <span class="spacer" />
        {changed.value && (
          <>
            <Button icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
            <Button kind="quiet" onClick={onReset}>
              Reset
            </Button>
          </>
        )}
        {frame?.extras}
      </div>
    </Tag>
  );
}

function Results({ names }: { names: Tab[] }) {
  const { openError } = useWorkbench();
  const empty = (
    <p class="muted">No results yet. {!openError.value && "No row has a decision to learn from."}</p>
  );
  return (
    <div class="embed-column">
      <div class="card" data-part="results">
        <ResultTabs offered={names} empty={empty} />
      </div>
    </div>
  );
}
