/** The jobs behind blocks, approximations, reducts and the suggested tree. */

import * as v from "valibot";
import {
  type Approximation,
  type Association,
  type Blocks,
  type Discernibility,
  hasIntervals,
  MAX_MATRIX_ROWS,
  type NumbersOption,
  numberModes,
  type Reduct,
  type Reducts,
  WHOLE_RANGE,
} from "../api/attributes";
import { RoughcutError } from "../api/error";
import { count, flag, names as nameList, oneOf, parse } from "../api/options";
import { thresholdValue } from "../coding";
import { formatOutline, type OutlineNode } from "../tree/outline";
import { formatCount } from "../wording/format";
import type { Session } from "./session";

const DEFAULT_LIMIT = 1000;

/** The entry of the option `numbers`, whose default depends on the table. */
function numbersEntry({ table }: Session) {
  return { numbers: v.optional(oneOf(numberModes), table.numbers) };
}

function distinctAttributes(session: Session, names: string[]): number[] {
  return [...new Set(session.attributeIndices(names))];
}

/** A condition's intervals in words, rising; nothing for a column that has none. */
function intervalsOf(session: Session, attribute: number): string[] | undefined {
  const column = session.table.conditions[attribute];
  if (!hasIntervals(column)) return undefined;
  const cuts = session.core
    .intervalCuts(session.handle, attribute)
    .map(({ threshold, below }) => thresholdValue(column, threshold, below));
  if (cuts.length === 0) return [WHOLE_RANGE];
  const closed = cuts.map((cut, at) => (at === 0 ? `≤ ${cut}` : `> ${cuts[at - 1]} and ≤ ${cut}`));
  return [...closed, `> ${cuts.at(-1)}`];
}

function associations(session: Session): Association[] {
  return Array.from(session.core.associations(session.handle), (share, attribute) => {
    const intervals = intervalsOf(session, attribute);
    return { attribute: session.attributeName(attribute), share, ...(intervals && { intervals }) };
  }).sort((a, b) => b.share - a.share);
}

function dependency(session: Session, names: string[], options: NumbersOption): number {
  const { numbers } = parse(numbersEntry(session), options);
  return session.core.dependency(session.handle, numbers, distinctAttributes(session, names));
}

function blocks(
  session: Session,
  names: string[],
  options: NumbersOption & { limit?: number; conflicts?: boolean },
): Blocks {
  const attributes = session.attributeIndices(names);
  const { numbers, limit, conflicts } = parse(
    {
      ...numbersEntry(session),
      limit: v.optional(count(0), DEFAULT_LIMIT),
      conflicts: v.optional(flag, false),
    },
    options,
  );
  const list = session.core.blocks(session.handle, numbers, attributes, limit, conflicts);
  const writers = attributes.map((attribute) => {
    const intervals = numbers === "intervals" && intervalsOf(session, attribute);
    return (code: number) => (intervals ? (intervals[code] ?? "?") : session.valueText(attribute, code));
  });
  return {
    ...list,
    blocks: list.blocks.map((block) => ({
      values: writers.map((write, at) => write(block.codes[at])),
      rows: Array.from(block.rows),
      decisions: session
        .conceptNames(block.concepts)
        .map((decision, at) => ({ decision, count: block.counts[at] })),
    })),
  };
}

function approximations(
  session: Session,
  names: string[],
  options: NumbersOption & { concepts?: string[] },
): Approximation[] {
  const withRows = session.table.concepts.slice(1).flatMap((c) => (c.count > 0 ? c.name : []));
  const { numbers, concepts } = parse(
    { ...numbersEntry(session), concepts: v.optional(nameList, withRows) },
    options,
  );
  const nodes = concepts.map((name) => session.conceptIndex(name));
  return session.core
    .approximations(session.handle, numbers, distinctAttributes(session, names), nodes)
    .map((sets, at) => ({
      concept: concepts[at],
      ...sets,
      lower: Array.from(sets.lower),
      boundary: Array.from(sets.boundary),
    }));
}

function discernibility(session: Session, names: string[], options: NumbersOption): Discernibility {
  const { numbers } = parse(numbersEntry(session), options);
  const rowCount = session.table.counts.filter((times) => times > 0).length;
  if (rowCount > MAX_MATRIX_ROWS) {
    throw new RoughcutError(
      "limit",
      `The discernibility matrix is for tables of at most ${MAX_MATRIX_ROWS} rows, and this one has ${formatCount(rowCount)}. Use fewer rows; reducts and the core do not need the matrix.`,
    );
  }
  const pairs = session.core.discernibility(session.handle, numbers, distinctAttributes(session, names));
  return {
    pairs: pairs.map(({ first, second, attributes, inConflict }) => ({
      rows: [first, second],
      attributes: session.attributeNames(attributes),
      ...(inConflict && { inConflict }),
    })),
  };
}

function reducts(session: Session, options: NumbersOption & { limit?: number }): Reducts {
  const { numbers, limit } = parse(
    { ...numbersEntry(session), limit: v.optional(count(1), DEFAULT_LIMIT) },
    options,
  );
  const list = session.core.allReducts(session.handle, numbers, limit);
  return {
    core: session.attributeNames(session.core.coreAttributes(session.handle, numbers)),
    reducts: list.reducts.map((attributes) => session.attributeNames(attributes)),
    complete: list.complete,
    frequency: Object.fromEntries(
      Array.from(list.frequency, (share, at) => [session.attributeName(at), share]),
    ),
    sampled: list.sampled,
  };
}

function reduct(session: Session, options: NumbersOption & { method?: string }): Reduct {
  const { numbers, method } = parse(
    { ...numbersEntry(session), method: v.optional(oneOf(["greedy", "smallest"])) },
    options,
  );
  const list = session.core.oneReduct(session.handle, numbers, method === "smallest");
  return { attributes: session.attributeNames(list.reducts[0]), exact: list.complete };
}

function suggestTree(session: Session): string {
  const groups = session.core.suggestGroups(session.handle);
  const taken = new Set(session.table.concepts.flatMap(({ name, label }) => [name, label]));
  const groupLabel = (decisions: string[]): string => {
    const [first, second, ...rest] = decisions;
    let label = [first, second, ...(rest.length > 1 ? [`${rest.length} more`] : rest)].join(" or ");
    while (taken.has(label)) label += " (group)";
    taken.add(label);
    return label;
  };
  const nodeOf = (place: number): OutlineNode => {
    const decisions = session.conceptNames(groups[place].decisions);
    const children = Array.from(groups[place].children, nodeOf);
    return { label: children.length > 0 ? groupLabel(decisions) : decisions[0], children };
  };
  const root = nodeOf(0);
  return formatOutline(root.children.length > 0 ? root.children : [root]);
}

export const attributeJobs = {
  associations,
  dependency,
  blocks,
  approximations,
  discernibility,
  reducts,
  reduct,
  suggestTree,
};
