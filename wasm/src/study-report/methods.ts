/** The methods paragraph: what was done, with which settings, and what to cite for it. */

import type { Method } from "../api/methods";
import type { Evaluation } from "../api/validation";
import { formatCount, formatNumber, plural } from "../wording/format";
import { type Draft, paragraph } from "./draft";

const PAPERS = {
  pawlak: "Pawlak (1982). Rough sets.",
  wang: "Wang and Zhang (2022). A Novel Multi-Criteria Decision-Making Method Based on Rough Sets and Fuzzy Measures.",
  huang: "Huang, Lin, Chen and Wang (2013). A Rule Induction with Hierarchical Decision Attributes.",
  rivest: "Rivest (1987). Learning decision lists.",
  rissanen: "Rissanen (1978). Modeling by shortest data description.",
  grzymala: "Grzymala-Busse (1992). LERS: a system for learning from examples based on rough sets.",
  clark: "Clark and Boswell (1991). Rule induction with CN2: some recent improvements.",
  michalski: "Michalski (1969). On the quasi-minimal solution of the general covering problem.",
  greco: "Greco, Matarazzo and Słowiński (2001). Rough sets theory for multicriteria decision analysis.",
  blaszczynski:
    "Błaszczyński, Słowiński and Szeląg (2011). Sequential covering rule induction algorithm for variable consistency rough set approaches.",
  tehrani:
    "Fallah Tehrani, Cheng, Dembczyński and Hüllermeier (2012). Learning monotone nonlinear models using the Choquet integral.",
  grabisch: "Grabisch (1996). The application of fuzzy integrals in multicriteria decision making.",
  kojadinovic: "Kojadinovic (2007). Minimum variance capacity identification.",
  lahdelma:
    "Lahdelma and Salminen (2001). SMAA-2: stochastic multicriteria acceptability analysis for group decision making.",
  yager: "Yager (1988). On ordered weighted averaging aggregation operators in multicriteria decisionmaking.",
  hwang: "Hwang and Yoon (1981). Multiple Attribute Decision Making.",
};

export type Paper = keyof typeof PAPERS;

/** Each method as it is named in a sentence, and its papers. */
export const described: Record<
  Exclude<Method, "levelSearch"> | "preferences" | "equal",
  [text: string, ...papers: Paper[]]
> = {
  choquet: ["the Choquet integral", "grabisch"],
  sugeno: ["the Sugeno integral", "grabisch"],
  average: ["a weighted mean"],
  owa: ["an ordered weighted average", "yager"],
  topsis: ["TOPSIS", "hwang"],
  equal: ["the mean of their criteria", "lahdelma"],
  preferences: [
    "the Choquet integral, under the 2-additive capacity of least variance that meets what was stated",
    "grabisch",
    "kojadinovic",
    "lahdelma",
  ],
  score: ["ordinal logistic regression on the Choquet integral of a 2-additive capacity", "tehrani"],
  list: [
    "a search, by simulated annealing, for the ordered list of least description length",
    "rivest",
    "rissanen",
  ],
  strength: ["taking each row's strongest value reduct", "pawlak", "huang"],
  lem2: ["LEM2", "pawlak", "grzymala"],
  cn2: ["unordered CN2", "clark"],
  aq: ["AQ", "michalski"],
  dominance: ["the dominance-based rough set approach, with variable consistency", "greco", "blaszczynski"],
};

const MAX_SETTING_LETTERS = 120;

/** A setting under its name in the API. A long one, such as a typed list, is only counted. */
function settingText([name, value]: [string, unknown]): string {
  if (typeof value !== "object")
    return `${name} ${typeof value === "number" ? formatNumber(value, 6) : value}`;
  const json = JSON.stringify(value);
  return `${name} ${json.length > MAX_SETTING_LETTERS ? `(${plural(Object.keys(value ?? {}).length, "entry", "entries")})` : json}`;
}

export function validationText({ folds, tested, settings }: Evaluation, rows: number): string {
  const { repeats = 1, seed } = settings;
  const dealt = typeof settings.folds === "number";
  const kind = dealt
    ? `stratified cross-validation in ${plural(folds, "fold")}`
    : settings.folds === "leave-one-out"
      ? "leave-one-out"
      : `${plural(folds, "given fold")}`;
  const sample = tested < rows * repeats ? ` that hold ${formatCount(tested / repeats)} of the rows` : "";
  return `Accuracy is by ${kind}${sample}${repeats > 1 ? `, ${repeats} times over` : ""}${dealt ? `, with seed ${seed}` : ""}; the interval is Wilson's.`;
}

export function methodsSection(text: string, settings: object, papers: Paper[]): Draft {
  const set = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(settingText);
  return {
    heading: "Methods",
    parts: [
      paragraph(
        text,
        `The analysis was made with Roughcut, with these settings and otherwise its defaults: ${set.join(", ")}.`,
        papers.length > 0 && "Papers to cite:",
      ),
      papers.length > 0 && { list: [...new Set(papers)].map((paper) => PAPERS[paper]).sort() },
    ],
  };
}
