import type { Discernibility, Study } from "roughcut";
import { formatList } from "../engine";
import { conditionWords, keyText, namesOf } from "../facts";
import type { Grid, Key, Kind } from "../question";
import { drawRows, drawStory } from "../stories";

type Pairs = Discernibility["pairs"];

/** The distinct entries that hold no other, shortest first. */
function absorbed(pairs: Pairs): string[][] {
  const kept: string[][] = [];
  for (const { attributes } of pairs.toSorted((a, b) => a.attributes.length - b.attributes.length))
    if (!kept.some((clause) => clause.every((name) => attributes.includes(name)))) kept.push(attributes);
  return kept;
}

function pairsGrid(study: Study, pairs: Pairs): Grid {
  return {
    head: ["Rows", "Differ on"],
    rows: pairs.map(({ rows, attributes }) => [rows.map(study.rowId).join(", "), attributes.join(", ")]),
  };
}

export const reducts: Kind = {
  title: "Reducts by the discernibility function",
  table: (draws) => drawRows(drawStory(4, draws), 6, draws),

  async pose(study, draws) {
    const all = namesOf(study);
    const [matrix, found] = await Promise.all([study.discernibility(all), study.reducts()]);
    const pairs = matrix.pairs.filter(({ inConflict }) => !inConflict);
    if (pairs.length === 0)
      return "every row has a twin with another decision. Add a condition that tells some apart";
    if (found.core.length === all.length)
      return "its only reduct is the set of all its conditions. Add a condition that can be spared";

    const of = conditionWords(study);
    const clauses = absorbed(pairs);
    const formula: Key = { type: "clauses", value: clauses, of };
    const longer = pairs.filter(({ attributes }) => attributes.length > 1);
    const entry = draws.one(longer.length > 0 ? longer : pairs);
    const twoRows = formatList(entry.rows.map(study.rowId));
    const isConsistent = pairs.length === matrix.pairs.length;
    return {
      worthSolving:
        isConsistent &&
        clauses.length > 2 &&
        found.reducts.length > 1 &&
        found.reducts[0].length > 1 &&
        found.core.length > 0,
      task: [
        "Find the sets of conditions that decide as well as all of them do, and have none to spare. Compare only rows whose decisions differ.",
        ...(isConsistent ? [] : ["Leave out a pair when both of its rows are outside the positive region."]),
      ],
      steps: [
        {
          label: `The matrix entry for ${twoRows}`,
          key: { type: "set", value: entry.attributes, of },
          hint: "List the conditions on which the two rows differ. The decision is not one of them.",
          working: [
            `These are the conditions on which ${twoRows} differ. The whole matrix is:`,
            pairsGrid(study, pairs),
          ],
        },
        {
          label: "The discernibility function, after absorption",
          key: formula,
          hint: "Each entry is a clause. Drop repeats, and every clause that holds all of a shorter one: a ∧ (a ∨ b) = a.",
          working: [
            "Each entry is a clause. Drop repeats, and every clause that holds all of a shorter one.",
          ],
        },
        {
          label: "All the reducts",
          key: { type: "sets", value: found.reducts, of },
          hint: "Multiply the function out, and absorb again. A reduct meets every clause, and has nothing to spare.",
          working: [
            `Multiply out, and absorb again: ${keyText(formula)} = ${found.reducts.map((names) => `(${names.join(" ∧ ")})`).join(" ∨ ")}. Each term is a reduct.`,
          ],
        },
        {
          label: "The core",
          key: { type: "set", value: found.core, of },
          hint: "It is what all the reducts share.",
          working: ["It is what all the reducts share: the conditions that stand alone in some entry."],
        },
      ],
    };
  },
};
