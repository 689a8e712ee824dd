/** The methods that rank the past cases against a new one. They differ in how they join the matching degrees. */

import { plural } from "roughcut";
import type { MethodDescriptor, Variant } from "./descriptor";

const nearestCase = {
  tab: "ranking",
  settings: ({ ranking: { aggregate: _, ...settings } }) => settings,
} satisfies Partial<MethodDescriptor>;

/** Fitting would pick the voters, the distances and the measure itself, so these turn it off. */
const unfitted = (label: string, change: Variant["change"]): Variant => ({
  label: `Not fitted, ${label}`,
  change: { ...change, tune: false },
});

const ofVote: Variant[] = [
  { label: "Fitted to the table", change: { tune: true } },
  ...[1, 3, 5].map((voters) => unfitted(plural(voters, "voter"), { voters })),
  unfitted("learned distances", { distances: "learned" }),
];
const ofMeasure: Variant[] = [
  unfitted("μ from mutual information", { measure: "information" }),
  unfitted("μ from variable precision", { measure: "precision" }),
  unfitted("μ from each column's relevance", { measure: "relevance" }),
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
  usesMeasure: true,
  variants: [...ofVote, ...ofMeasure],
  compared: true,
};

export const sugeno: MethodDescriptor = {
  ...nearestCase,
  label: "Sugeno integral",
  term: "Sugeno integral",
  usesMeasure: true,
  variants: [...ofVote, ...ofMeasure],
};

export const average: MethodDescriptor = {
  ...nearestCase,
  label: "Closest cases by weighted average",
  variants: [...ofVote, ...ofWeights],
};

export const owa: MethodDescriptor = {
  ...nearestCase,
  label: "Closest cases by OWA",
  term: "OWA of degrees",
  variants: [...ofVote, ...ofOrness],
};

export const topsis: MethodDescriptor = {
  ...nearestCase,
  label: "Closest cases by TOPSIS",
  term: "TOPSIS of degrees",
  variants: [...ofVote, ...ofWeights],
};
