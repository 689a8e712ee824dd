/** The jobs behind blocks, approximations, reducts and the suggested tree. */

import * as v from "valibot";
import type { Approximation, Blocks, Discernibility, Reduct, Reducts } from "../api/attributes";
import { RoughcutError } from "../api/error";
import { count, flag, names as nameList, oneOf, parse } from "../api/options";
import { formatOutline, type OutlineNode } from "../tree/outline";
import type { Session } from "./session";

const BLOCKS_LISTED = 1000;
const REDUCTS_LISTED = 1000;
const MATRIX_ROWS = 200;

function distinctAttributes(session: Session, names: string[]): number[] {
  return [...new Set(session.attributeIndices(names))];
}

function dependency(session: Session, names: string[]): number {
  return session.core.dependency(session.handle, distinctAttributes(session, names));
}

function blocks(session: Session, names: string[], options: { limit?: number; conflicts?: boolean }): Blocks {
  const attributes = session.attributeIndices(names);
  const { limit, conflicts } = parse(
    { limit: v.optional(count(0), BLOCKS_LISTED), conflicts: v.optional(flag, false) },
    options,
  );
  const list = session.core.blocks(session.handle, attributes, limit, conflicts);
  return {
    ...list,
    blocks: list.blocks.map((block) => ({
      values: attributes.map((attribute, at) => session.valueText(attribute, block.codes[at])),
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
  options: { concepts?: string[] },
): Approximation[] {
  const { concepts = session.table.concepts.slice(1).flatMap((c) => (c.count > 0 ? c.name : [])) } = parse(
    { concepts: v.optional(nameList) },
    options,
  );
  const nodes = concepts.map((name) => session.conceptIndex(name));
  return session.core
    .approximations(session.handle, distinctAttributes(session, names), nodes)
    .map((sets, at) => ({
      concept: concepts[at],
      ...sets,
      lower: Array.from(sets.lower),
      boundary: Array.from(sets.boundary),
    }));
}

function discernibility(session: Session, names: string[]): Discernibility {
  const rowCount = session.table.decisions.length;
  if (rowCount > MATRIX_ROWS) {
    throw new RoughcutError(
      "limit",
      `The discernibility matrix is for tables of at most ${MATRIX_ROWS} rows, and this one has ${rowCount.toLocaleString("en")}. Use fewer rows; reducts and the core do not need the matrix.`,
    );
  }
  const pairs = session.core.discernibility(session.handle, distinctAttributes(session, names));
  return {
    pairs: pairs.map((pair) => ({
      rows: [pair.first, pair.second],
      attributes: session.attributeNames(pair.attributes),
    })),
  };
}

function reducts(session: Session, options: { limit?: number }): Reducts {
  const { limit } = parse({ limit: v.optional(count(1), REDUCTS_LISTED) }, options);
  const list = session.core.allReducts(session.handle, limit);
  return {
    core: session.attributeNames(session.core.coreAttributes(session.handle)),
    reducts: list.reducts.map((attributes) => session.attributeNames(attributes)),
    complete: list.complete,
  };
}

function reduct(session: Session, options: { method?: string }): Reduct {
  const { method } = parse({ method: v.optional(oneOf(["greedy", "smallest"])) }, options);
  const list = session.core.oneReduct(session.handle, method === "smallest");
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
  dependency,
  blocks,
  approximations,
  discernibility,
  reducts,
  reduct,
  suggestTree,
};
