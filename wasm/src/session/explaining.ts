/** The jobs that question a model: what would change a case's answer, and which past rows it contradicts. */

import {
  type ChangeSettings,
  type CheckSettings,
  changeEntries,
  checkEntries,
  type RowsToCheck,
  type SmallestChange,
} from "../api/explaining";
import { MAX_COUNT, parse } from "../api/options";
import type { Case } from "../api/table";
import { codeCases, valueText } from "../coding";
import { type CodedCondition, UNSEEN } from "../coding/coded";
import { writeNumber } from "../sheet/notation";
import { foldName } from "../sheet/usual-names";
import { groupBy } from "../sheet/words";
import { sum } from "../sum";
import { corePolicy, coreRowLeftOut, publicAnswers } from "./deciding";
import { foldsOf } from "./folds";
import { coreMethod } from "./methods";
import type { Session } from "./session";

function cellText(column: CodedCondition, code: number, number: number): string {
  const format = column.format.numbers;
  return format && (code === UNSEEN || column.values.ends.length === 0)
    ? writeNumber(number, format)
    : valueText(column, code);
}

function ownCell(cells: Case, name: string): string {
  const names = Object.keys(cells);
  const key = names.includes(name) ? name : names.find((other) => foldName(other) === foldName(name));
  return key === undefined ? "" : String(cells[key] ?? "");
}

function smallestChange(session: Session, cells: Case, options: ChangeSettings): SmallestChange {
  const { to, fixed = [], without } = parse(changeEntries, options);
  const found = session.core.smallestChange(
    session.handle,
    coreMethod(session, options),
    corePolicy(session, options),
    codeCases(session.table, [cells]),
    coreRowLeftOut(session, without),
    to === undefined ? MAX_COUNT : session.conceptIndex(to),
    session.attributeIndices(fixed),
  );
  const changes = Array.from(found.attributes, (attribute: number, at) => {
    const column = session.table.conditions[attribute];
    const to = cellText(column, found.cells.codes[at], found.cells.numbers[at]);
    return { attribute: column.name, from: ownCell(cells, column.name), to };
  }).sort((a, b) => session.attributeIndex(a.attribute) - session.attributeIndex(b.attribute));
  return {
    from: session.conceptName(found.before),
    ...(found.after !== MAX_COUNT && { to: session.conceptName(found.after) }),
    changes,
    size: found.size,
    exact: found.exact,
  };
}

function rowsToCheck(session: Session, options: CheckSettings): RowsToCheck {
  const { core, handle, table } = session;
  const filled = parse(checkEntries, options);
  const folds = foldsOf(session, { ...filled, repeats: 1 });
  const batches = core.suspects(handle, coreMethod(session, options), folds, filled.limit);
  const found = batches.flatMap((batch) =>
    publicAnswers(session, batch).map((answer, at) => {
      const rows: number[] = Array.from(batch.rows[at]);
      return { row: rows[0], rows, actual: session.conceptName(table.decisions[rows[0]]), answer };
    }),
  );
  found.sort((a, b) => b.answer.confidence - a.answer.confidence);
  // Equal rows may lie in several folds.
  const distinct = Array.from(groupBy(found, ({ row }) => row).values(), ([worst]) => worst);
  // A fold goes unchecked if the method can learn nothing without it.
  const checked = folds.filter((_, at) => batches[at].classes.length > 0);
  return {
    rows: distinct.slice(0, filled.limit),
    checked: sum(checked.map(({ counts, repeats }) => sum(counts) * repeats)),
    total: sum(table.counts),
  };
}

export const explainingJobs = { smallestChange, rowsToCheck };
