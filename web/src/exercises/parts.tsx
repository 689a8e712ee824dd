/** What a student's exercise and a teacher's handout both show. */

import type { Concept } from "roughcut";
import { keyText } from "./facts";
import type { Grid, Step } from "./question";
import type { Variant } from "./variant";

function GridTable({ grid: { head, rows }, label }: { grid: Grid; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="exercise-grid" tabIndex={0}>
      <table class="data" aria-label={label}>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={head[at + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Branches({ concepts, parent }: { concepts: Concept[]; parent: number }) {
  const children = [...concepts.entries()].filter(
    ([, { parents, count }]) => count > 0 && parents.includes(parent),
  );
  if (children.length === 0) return null;
  return (
    <ul aria-label={parent === 0 ? "The tree of decisions" : undefined}>
      {children.map(([at, { label }]) => (
        <li key={at}>
          {label}
          <Branches concepts={concepts} parent={at} />
        </li>
      ))}
    </ul>
  );
}

export function Task({ variant }: { variant: Variant }) {
  return (
    <div class="exercise-task">
      {variant.task.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

/** The table, with the orders and the tree that go with it. */
export function Data({ variant: { table, given, orders, showsTree, concepts } }: { variant: Variant }) {
  return (
    <div class="exercise-data" data-decided={concepts.length > 1 || undefined}>
      <GridTable grid={table} label="The table" />
      {given && <GridTable grid={given} label="Given" />}
      {orders.length > 0 && <p class="muted small">{orders.join(". ")}.</p>}
      {showsTree && (
        <div class="exercise-tree">
          <Branches concepts={concepts} parent={0} />
        </div>
      )}
    </div>
  );
}

export function Solution({ steps }: { steps: Step[] }) {
  return (
    <ol class="exercise-solution">
      {steps.map(({ label, working, key }) => (
        <li key={label}>
          <b>{label}</b>
          {working.map((line) =>
            typeof line === "string" ? (
              <p key={line}>{line}</p>
            ) : (
              <GridTable key={line} grid={line} label={label} />
            ),
          )}
          <p class="exercise-key">{keyText(key)}</p>
        </li>
      ))}
    </ol>
  );
}

export function Failure({ error }: { error: unknown }) {
  return (
    <p class="exercise-failure" role="alert">
      {error instanceof Error ? error.message : String(error)}
    </p>
  );
}
