/** The learners whose rules vote, and the level search, which runs any learner down the tree. */

import { hasTree, votingMethods } from "roughcut";
import type { Field, MethodDescriptor, Variant } from "./descriptor";

const learner = {
  tab: "rules",
  settings: ({ rules }) => rules,
  levels: true,
  panels: ["steps", "levels", "weights", "limits", "learner"],
  compared: true,
} satisfies Partial<MethodDescriptor>;

const strengthIndex: Field = {
  name: "strengthIndex",
  label: "Strength",
  options: [
    ["mean", "Support × mean weight"],
    ["sum", "Support × sum of weights"],
  ],
};
const beam: Field = { name: "beam", label: "Beam width", range: { min: 1, max: 100, step: 1 } };

const ofLimits: Variant[] = [
  ...[2, 5].map((minSupport) => ({ label: `Minimum support ${minSupport}`, change: { minSupport } })),
  { label: "Minimum accuracy 80%", change: { minAccuracy: 0.8 } },
];
const ofBeam: Variant[] = [1, 10].map((width) => ({ label: `Beam width ${width}`, change: { beam: width } }));

export const strength: MethodDescriptor = {
  ...learner,
  label: "Strongest rules",
  term: "strength",
  fields: [
    {
      name: "candidates",
      label: "Candidates",
      term: "value reduct",
      options: [
        ["all", "All value reducts"],
        ["shortest", "Only the shortest"],
      ],
    },
    strengthIndex,
  ],
  variants: [
    ...ofLimits,
    { label: "Shortest reducts only", change: { candidates: "shortest" } },
    { label: "Shapley weights", change: { weights: "shapley" } },
  ],
};

export const lem2: MethodDescriptor = {
  ...learner,
  label: "LEM2",
  term: "LEM2",
  fields: [
    {
      name: "approximation",
      label: "Rules",
      term: "certain rule",
      options: [
        ["certain", "Certain"],
        ["possible", "Possible"],
      ],
    },
    strengthIndex,
  ],
  variants: [...ofLimits, { label: "Possible rules", change: { approximation: "possible" } }],
};

export const cn2: MethodDescriptor = {
  ...learner,
  label: "CN2",
  term: "CN2",
  fields: [beam, { name: "significance", label: "Significance", range: { min: 0 } }, strengthIndex],
  variants: [
    ...ofBeam,
    ...[2, 4].map((significance) => ({ label: `Significance ${significance}`, change: { significance } })),
    ...ofLimits,
  ],
};

export const aq: MethodDescriptor = {
  ...learner,
  label: "AQ",
  term: "AQ",
  fields: [
    beam,
    { name: "timesCovered", label: "Rules for each row", range: { min: 1, max: 100, step: 1 } },
    strengthIndex,
  ],
  variants: [...ofBeam, { label: "3 rules for each row", change: { timesCovered: 3 } }, ...ofLimits],
  compared: false,
};

export const levelSearch: MethodDescriptor = {
  ...learner,
  label: "Level search",
  term: "level search",
  settings: ({ rules }) => ({ ...rules, learner: votingMethods.find((name) => name === rules.method) }),
  variants: [...ofLimits, { label: "Siblings apart", change: { siblings: "apart" } }],
  suits: hasTree,
};
