import type { Rule } from "roughcut";
import { conditionsOf, formatList, formatNumber, ruleSentence } from "../engine";
import { conditionWords, decisionOf, fraction, numberKey, rowSet, rowsOf } from "../facts";
import type { Kind } from "../question";
import { drawRows, drawStory } from "../stories";

const WEIGHTS = [1, 2, 3];

const conditionsIn = ({ conditions }: Rule): string[] => conditions.map(({ attribute }) => attribute);

export const strongest: Kind = {
  title: "The strongest rule",

  table(draws) {
    const { conditions, decision } = drawStory(4, draws);
    const weighted = conditions.map((condition) => ({
      ...condition,
      options: { weight: draws.one(WEIGHTS) },
    }));
    return drawRows({ conditions: weighted, decision }, 8, draws);
  },

  async pose(study, draws) {
    const row = draws.one(rowsOf(study));
    const id = study.rowId(row);
    const { rules, wonBy } = await study.valueReducts(row);
    if (rules.length < 2 || rules[0].conditions.length === 0)
      return "no row has two minimal rules to choose between. Add a condition";

    const [best] = rules;
    const of = conditionWords(study);
    const weights = new Map(conditionsOf(study).map(({ name, weight }) => [name, formatNumber(weight)]));
    const matched = await Promise.all(rules.map(({ conditions }) => study.matchingRows(conditions)));
    const meanWeight = (rule: Rule) => {
      const own = conditionsIn(rule).map((name) => weights.get(name));
      return own.length === 1 ? own[0] : `(${own.join(" + ")})/${own.length}`;
    };
    return {
      worthSolving:
        wonBy === "strength" && rules.length < 4 && best.support > 1 && best.conditions.length > 1,
      task: [
        `Find the strongest certain rule for ${id}. A rule takes its values from ${id}, so name only its conditions.`,
        `Strength is support × the mean weight of the rule's conditions. The weights are ${formatList([...weights].map((pair) => pair.join(" ")))}.`,
        ...(wonBy === "strength"
          ? []
          : ["Of equally strong rules, take the shorter, and then the one with earlier columns."]),
      ],
      steps: [
        {
          label: `The value reducts of ${id}`,
          key: { type: "sets", value: rules.map(conditionsIn), of },
          hint: `Each must tell ${id} from every row that is not “${decisionOf(study, row)}”, with no condition to spare. Try single conditions, then pairs, and so on.`,
          working: [
            `These rules match only “${best.decision}” rows, and would not with a condition fewer.`,
            {
              head: ["Rule", "Matches"],
              rows: rules.map((rule, at) => [ruleSentence(rule), rowSet(study, matched[at])]),
            },
          ],
        },
        {
          label: "The conditions of the strongest",
          key: { type: "set", value: conditionsIn(best), of },
          hint: "Work out the strength of each value reduct. The shortest need not win.",
          working: [
            {
              head: ["Conditions", "Strength"],
              rows: rules.map((rule) => [
                conditionsIn(rule).join(", "),
                `${rule.support} × ${meanWeight(rule)} = ${fraction(rule.strength)}`,
              ]),
            },
          ],
        },
        {
          label: "Its support",
          key: numberKey(best.support),
          hint: `Count the rows that the rule matches, ${id} among them.`,
          working: [`It matches ${rowSet(study, matched[0])}.`],
        },
        {
          label: "Its strength",
          key: numberKey(best.strength),
          hint: "Multiply the support by the mean of the weights, and not by their sum.",
          working: [`${best.support} × ${meanWeight(best)}.`],
        },
      ],
    };
  },
};
