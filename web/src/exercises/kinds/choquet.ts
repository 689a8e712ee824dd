import type { Case, RankSettings, Study } from "roughcut";
import type { Draws } from "../draws";
import { conditionsOf, formatList, formatNumber, formatSet } from "../engine";
import { fraction, namesOf, numberKey, rowsOf } from "../facts";
import type { Kind, Step } from "../question";
import { column, drawRows } from "../stories";

/** The paper's method, with numbers left in their units. */
const BY_HAND: RankSettings = { tune: false, measure: "dependency", distances: "raw" };

const marks = (names: string) => names.split(" ").map((name) => column(name, "1 2 3", { type: "ordinal" }));
const stories = [
  { conditions: marks("Skill Drive Tact"), decision: column("Offer", "yes no") },
  { conditions: marks("Aroma Body Finish"), decision: column("Medal", "yes no") },
  { conditions: marks("Plot Cast Music"), decision: column("Hit", "yes no") },
];

/** The table's own first new case if it is whole, or else one drawn from its values. */
function caseFor(study: Study, draws: Draws): Case {
  const [own] = study.newCases;
  const conditions = conditionsOf(study);
  const isWhole = own && conditions.every(({ name }) => own[name] && own[name] !== "?");
  return Object.fromEntries(
    conditions.map(({ name, values }) => [name, isWhole ? own[name] : draws.one(values)]),
  );
}

function distanceRule(study: Study): string {
  const conditions = conditionsOf(study);
  const words = conditions.filter(({ type }) => type === "nominal").map(({ name }) => name);
  if (words.length === conditions.length) return "0 for equal values, and 1 for unequal ones";
  const places = conditions.some(({ type, format }) => type !== "nominal" && !format);
  const difference = `the difference of the two values${places ? ", or of their places in the order" : ""}`;
  return words.length > 0
    ? `${difference}. On ${formatList(words)} it is 0 if they are equal, and else 1`
    : difference;
}

export const choquet: Kind = {
  title: "A Choquet score",
  usesOrder: true,
  table: (draws) => drawRows(draws.one(stories), 6, draws),

  async pose(study, draws) {
    const all = namesOf(study);
    const whole = await study.dependency(all);
    if (whole === 0)
      return "every row has a twin with another decision. Add a condition that tells some apart";
    const newCase = caseFor(study, draws);
    const row = draws.one(rowsOf(study));
    const id = study.rowId(row);
    const { score, steps: chain } = await study.explainScore(newCase, row, BY_HAND);
    // Where the degree rises, the conditions from there on are a set whose measure counts.
    const rises = [...chain.keys()].filter((at) => at === 0 || chain[at].degree > chain[at - 1].degree);
    if (rises.length === 1)
      return "its rows match the new case equally on every condition. Change the new case";

    const degrees = all
      .flatMap((name) => chain.filter(({ attribute }) => attribute === name))
      .map(
        ({ attribute, rowValue, caseValue, distance, degree }): Step => ({
          label: `The degree of ${id} on ${attribute}`,
          key: numberKey(degree),
          hint: `Find the distance d between ${id} and the new case on ${attribute}, and take 1 / (1 + d).`,
          working: [
            `${rowValue} against ${caseValue}: d = ${formatNumber(distance)}, so 1 / (1 + ${formatNumber(distance)}).`,
          ],
        }),
      );
    const measures = rises.slice(1).map(async (at): Promise<Step> => {
      const rest = all.filter((name) => chain.slice(0, at).some(({ attribute }) => attribute === name));
      const left = fraction(await study.dependency(rest));
      return {
        label: `μ(${formatSet(all.filter((name) => !rest.includes(name)))})`,
        key: numberKey(chain[at].measure),
        hint: `Take the set away, and find γ of what is left: ${formatSet(rest)}. μ is the share of γ(A) that was lost.`,
        working: [
          `γ(A) = ${fraction(whole)} and γ(${formatSet(rest)}) = ${left}, so (${fraction(whole)} − ${left}) ÷ ${fraction(whole)}.`,
        ],
      };
    });
    const terms = rises.map((at, place) => {
      const { degree, measure } = chain[at];
      const next = chain[rises[place + 1]]?.measure ?? 0;
      return `(${fraction(measure)} − ${fraction(next)}) × ${fraction(degree)}`;
    });
    const values = new Set(rises.map((at) => chain[at].measure));
    return {
      worthSolving: values.size > 2 && !values.has(0),
      newCase,
      task: [
        `Score ${id} against the new case. It matches on each condition to the degree 1 / (1 + d), where d is ${distanceRule(study)}.`,
        "A set B of the conditions A has the measure μ(B) = (γ(A) − γ(A − B)) / γ(A).",
      ],
      steps: [
        ...degrees,
        ...(await Promise.all(measures)),
        {
          label: `The Choquet score of ${id}`,
          key: numberKey(score),
          hint: "Go from the lowest degree up. Each counts for the fall in μ when its conditions leave the set, from μ(A) = 1 down to 0.",
          working: [
            `From the lowest degree up, each counts for the fall in μ when its conditions leave: ${terms.join(" + ")}.`,
          ],
        },
      ],
    };
  },
};
