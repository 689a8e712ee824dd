/** The methods that rank the past cases against a new one. They differ in how they join the matching degrees. */

import type { MethodDescriptor, Variant } from "./descriptor";

const nearestCase = {
  tab: "ranking",
  settings: ({ ranking: { aggregate: _, ...settings } }) => settings,
} satisfies Partial<MethodDescriptor>;

const ofVote: Variant[] = [
  ...[1, 3, 5].map((voters) => ({
    label: voters === 1 ? "1 voter" : `${voters} voters`,
    change: { voters },
  })),
  { label: "Learned distances", change: { distances: "learned" } },
];
const ofMeasure: Variant[] = [
  { label: "μ from mutual information", change: { measure: "information" } },
  { label: "μ from variable precision", change: { measure: "precision" } },
  { label: "μ from each column's relevance", change: { measure: "relevance" } },
];
const ofWeights: Variant[] = [{ label: "Shapley weights", change: { weights: "shapley" } }];
const ofOrness: Variant[] = [0, 0.7, 1].map((orness) => ({
  label: `Worst to best: ${orness}`,
  change: { orness },
}));

export const choquet: MethodDescriptor = {
  ...nearestCase,
  label: "Choquet integral",
  term: "Choquet integral",
  variants: [...ofVote, ...ofMeasure],
  compared: true,
};

export const sugeno: MethodDescriptor = {
  ...nearestCase,
  label: "Sugeno integral",
  term: "Sugeno integral",
  variants: [...ofVote, ...ofMeasure],
};

export const average: MethodDescriptor = {
  ...nearestCase,
  label: "Weighted average",
  variants: [...ofVote, ...ofWeights],
};

export const owa: MethodDescriptor = {
  ...nearestCase,
  label: "OWA",
  term: "OWA",
  variants: [...ofVote, ...ofOrness],
};

export const topsis: MethodDescriptor = {
  ...nearestCase,
  label: "TOPSIS",
  term: "TOPSIS",
  variants: [...ofVote, ...ofWeights],
};
