/** Each exercise's key by brute force, from nothing but what the student is shown. */

import type { Variant } from "../../web/src/exercises/variant";

type Row = { id: string; decision: string; cells: Record<string, string> };
export type Expected = number | string[] | string[][];

const subsets = (names: string[]): string[][] =>
  Array.from({ length: 2 ** names.length }, (_, bits) => names.filter((_, at) => (bits >> at) & 1));
const minimal = (sets: string[][]) =>
  sets.filter(
    (set) => !sets.some((other) => other.length < set.length && other.every((name) => set.includes(name))),
  );
const ids = (rows: Row[]) => rows.map(({ id }) => id);
const setIn = (text: string) => text.match(/\{(.*?)\}/)[1].split(", ");

export function bruteForce({ exercise, table, given, task, steps, concepts }: Variant): Expected[] {
  const names = table.head.slice(1, exercise === "alternatives" ? undefined : -1);
  const shown = table.rows.map(
    ([id, ...cells]): Row => ({
      id,
      decision: cells.at(-1),
      cells: Object.fromEntries(names.map((name, at) => [name, cells[at]])),
    }),
  );
  const rows = shown.filter(({ decision }) => decision !== "?");
  const text = task.join(" ");
  const byId = (id: string) => rows.find((row) => row.id === id);
  const block = (row: Row, set: string[]) =>
    rows.filter((other) => set.every((name) => other.cells[name] === row.cells[name]));
  const blocks = (set: string[]) =>
    rows.filter((row) => block(row, set)[0] === row).map((row) => ids(block(row, set)));
  const isSettled = (row: Row, set: string[]) =>
    block(row, set).every(({ decision }) => decision === row.decision);
  const gamma = (set: string[]) => rows.filter((row) => isSettled(row, set)).length / rows.length;

  switch (exercise) {
    case "approximations": {
      const set = setIn(text);
      const inX = (row: Row) => text.includes(`“${row.decision}”`);
      const lower = rows.filter((row) => block(row, set).every(inX));
      const upper = rows.filter((row) => block(row, set).some(inX));
      return [
        blocks(set),
        ids(lower),
        ids(upper),
        ids(upper.filter((row) => !lower.includes(row))),
        lower.length / upper.length,
      ];
    }
    case "gamma": {
      const set = setIn(text);
      return [blocks(set), ids(rows.filter((row) => isSettled(row, set))), gamma(set), gamma(names)];
    }
    case "reducts": {
      const [a, b] = steps[0].label
        .match(/for (\S+) and (\S+)/)
        .slice(1)
        .map(byId);
      const keeps = (set: string[]) => gamma(set) === gamma(names);
      // A clause is a least set that cannot all be dropped.
      const clauses = minimal(
        subsets(names).filter((set) => !keeps(names.filter((name) => !set.includes(name)))),
      );
      const reducts = minimal(subsets(names).filter(keeps));
      const core = names.filter((name) => reducts.every((set) => set.includes(name)));
      return [names.filter((name) => a.cells[name] !== b.cells[name]), clauses, reducts, core];
    }
    case "choquet": {
      const [row, asked] = [byId(text.match(/Score (\S+)/)[1]), shown.at(-1)];
      const distance = (a: string, b: string) => (Number.isNaN(+a) ? +(a !== b) : Math.abs(+a - +b));
      const degree = (name: string) => 1 / (1 + distance(row.cells[name], asked.cells[name]));
      const measure = (set: string[]) =>
        1 - gamma(names.filter((name) => !set.includes(name))) / gamma(names);
      const levels = [...new Set(names.map(degree))].sort((a, b) => a - b);
      const reaching = levels.map((level) => names.filter((name) => degree(name) >= level));
      const score = levels.reduce(
        (sum, level, at) => sum + (level - (levels[at - 1] ?? 0)) * measure(reaching[at]),
        0,
      );
      return [
        ...names.map(degree),
        ...steps.filter(({ label }) => label.startsWith("μ")).map(({ label }) => measure(setIn(label))),
        score,
      ];
    }
    case "strongest": {
      const row = byId(text.match(/rule for (\w+)/)[1]);
      const weight = (name: string) => Number(text.match(`${name} (\\d+)`)[1]);
      const strength = (set: string[]) =>
        (block(row, set).length * set.reduce((sum, name) => sum + weight(name), 0)) / set.length;
      const reducts = minimal(subsets(names).filter((set) => isSettled(row, set)));
      const [best] = reducts.toSorted((a, b) => strength(b) - strength(a) || a.length - b.length);
      return [reducts, best, block(row, best).length, strength(best)];
    }
    case "cut": {
      const children = (name: string) =>
        concepts
          .filter(({ parents }) => parents.some((at) => concepts[at].name === name))
          .map((child) => child.name);
      const isUnder = (row: Row, name: string): boolean =>
        row.decision === name || children(name).some((child) => isUnder(row, child));
      const hasRule = (name: string) =>
        rows.some((row) =>
          subsets(names).some((set) => block(row, set).every((other) => isUnder(other, name))),
        );
      const passed: string[] = [];
      const cutOf = (name: string): string[] => {
        if (children(name).length === 0 || !children(name).every(hasRule)) return [name];
        passed.push(name);
        return children(name).flatMap(cutOf);
      };
      const cut = children("ANY").flatMap(cutOf);
      return [concepts.map(({ name }) => name).filter((name) => !hasRule(name)), passed, cut];
    }
    case "alternatives": {
      const measure = (set: string[]) =>
        Number(given.rows.find(([name]) => name === set.join(", "))?.[1] ?? 1);
      const reaching = (row: Row, level: number) => names.filter((name) => +row.cells[name] >= level);
      // In tenths, over each whole mark that some criterion reaches.
      const tenths = (row: Row) =>
        Array.from({ length: 10 }, (_, at) => reaching(row, at + 1)).reduce(
          (sum, set) => sum + (set.length > 0 ? Math.round(10 * measure(set)) : 0),
          0,
        );
      const beats = (a: Row, b: Row) =>
        names.every((name) => +a.cells[name] >= +b.cells[name]) &&
        names.some((name) => +a.cells[name] > +b.cells[name]);
      return [
        ids(rows.filter((row) => rows.some((other) => beats(other, row)))),
        ...steps.slice(1, -1).map(({ label }) => tenths(byId(label.split(" ").at(-1))) / 10),
        ids(rows.filter((row) => rows.every((other) => tenths(other) <= tenths(row)))),
      ];
    }
    case "dominance": {
      const grades = text.match(/best, \w+ is (.*)\./)[1].split(/, | or /);
      const grade = (row: Row) => grades.indexOf(row.decision);
      const sign = (name: string) => (text.includes(`higher is better on ${name}`) ? 1 : -1);
      const dominates = (a: Row, b: Row) =>
        names.every((name) => sign(name) * (+a.cells[name] - +b.cells[name]) >= 0);
      const row = byId(steps[0].label.split(" ").at(-1));
      const least = grades.indexOf(steps[1].label.match(/at least (\w+)/)[1]);
      const clash = (a: Row, b: Row) => dominates(a, b) && grade(a) < grade(b);
      return [
        ids(rows.filter((other) => dominates(other, row))),
        ids(rows.filter((a) => rows.every((b) => !dominates(b, a) || grade(b) >= least))),
        ids(rows.filter((a) => rows.some((b) => dominates(a, b) && grade(b) >= least))),
        rows.filter((a) => !rows.some((b) => clash(a, b) || clash(b, a))).length / rows.length,
      ];
    }
  }
}
