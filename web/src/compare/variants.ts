import type { Method, MethodSettings } from "roughcut";

export interface Variant {
  label: string;
  /** What it changes in the method's settings. */
  change: MethodSettings;
}

const ofRanking: Variant[] = [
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
const ofThresholds: Variant[] = [
  ...[2, 5].map((minSupport) => ({ label: `Minimum support ${minSupport}`, change: { minSupport } })),
  { label: "Minimum accuracy 80%", change: { minAccuracy: 0.8 } },
];
const ofBeam: Variant[] = [1, 10].map((beam) => ({ label: `Beam width ${beam}`, change: { beam } }));

/** The settings to try for each method, one change at a time. */
export const variants: Record<Method, Variant[]> = {
  choquet: [...ofRanking, ...ofMeasure],
  sugeno: [...ofRanking, ...ofMeasure],
  average: [...ofRanking, ...ofWeights],
  owa: [
    ...ofRanking,
    ...[0, 0.7, 1].map((orness) => ({ label: `Worst to best: ${orness}`, change: { orness } })),
  ],
  topsis: [...ofRanking, ...ofWeights],
  strength: [
    ...ofThresholds,
    { label: "Shortest reducts only", change: { candidates: "shortest" } },
    ...ofWeights,
  ],
  levelSearch: [...ofThresholds, { label: "Siblings apart", change: { siblings: "apart" } }],
  lem2: [...ofThresholds, { label: "Possible rules", change: { approximation: "possible" } }],
  cn2: [
    ...ofBeam,
    ...[2, 4].map((significance) => ({ label: `Significance ${significance}`, change: { significance } })),
    ...ofThresholds,
  ],
  aq: [...ofBeam, { label: "3 rules for each row", change: { timesCovered: 3 } }, ...ofThresholds],
};
