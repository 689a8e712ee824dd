/** How the document has its rows scored, and the calls that follow from that. */

import {
  type Alternative,
  type CallOptions,
  type CapacityFit,
  type Criteria,
  type PreferenceOptions,
  RoughcutError,
  type Scoring,
  type Study,
  scoringOf,
} from "roughcut";
import { evenCapacity } from "../ranking/CapacityEditor";
import { type Doc, useWorkbench } from "../state";

export type Scorer = NonNullable<Scoring["by"]>;

export const scorerLabels: Record<Scorer, string> = {
  preferences: "Your preferences",
  choquet: "Choquet, typed capacity",
  sugeno: "Sugeno, typed capacity",
  average: "Weighted mean",
  owa: "OWA",
  topsis: "TOPSIS",
};

/** Merges settings into the document's scoring. */
export function useEditScoring(): (change: Scoring) => void {
  const { edit } = useWorkbench();
  return (change) => edit((doc) => ({ ...doc, scoring: { ...doc.scoring, ...change } }));
}

/** Something that the user has said: of two rows of the sheet, or of two criteria, which comes first. */
export type Statement = { of: "rows"; pair: [number, number] } | { of: "criteria"; pair: [string, string] };

export function isSame(a: Statement, b: Statement): boolean {
  return a.pair[0] === b.pair[0] && a.pair[1] === b.pair[1];
}

export function statementsOf({ preferences = [], priorities = [] }: Doc): Statement[] {
  return [
    ...preferences.map((pair) => ({ of: "rows" as const, pair })),
    ...priorities.map((pair) => ({ of: "criteria" as const, pair })),
  ];
}

export function withStatements(doc: Doc, statements: Statement[]): Doc {
  return {
    ...doc,
    preferences: statements.flatMap(({ of, pair }) => (of === "rows" ? [pair] : [])),
    priorities: statements.flatMap(({ of, pair }) => (of === "criteria" ? [pair] : [])),
  };
}

/** A statement takes the place of its opposite. */
export function withStatement(doc: Doc, added: Statement): Doc {
  const ends: (string | number)[] = added.pair;
  const others = statementsOf(doc).filter(({ pair }) => !pair.every((end) => ends.includes(end)));
  return withStatements(doc, [...others, added]);
}

export function preferenceOptions(study: Study, statements: Statement[]): PreferenceOptions {
  const reference = (sheetRow: number) => ({ row: study.sheetRows.indexOf(sheetRow) });
  return {
    preferences: statements.flatMap(({ of, pair }) =>
      of === "rows" ? [[reference(pair[0]), reference(pair[1])]] : [],
    ),
    priorities: statements.flatMap(({ of, pair }) => (of === "criteria" ? [pair] : [])),
  };
}

export interface Learned {
  fit: CapacityFit;
  /** The statements that the capacity meets. */
  met: Statement[];
  /** Sets that no capacity meets. The last of each is set aside, so that there is still a ranking. */
  conflicts: Statement[][];
}

async function learn(study: Study, statements: Statement[], scale: Scoring["scale"], call: CallOptions) {
  const conflicts: Statement[][] = [];
  for (let met = statements; ; ) {
    try {
      const fit = await study.fitCapacity({ ...preferenceOptions(study, met), scale, ...call });
      return { fit, met, conflicts };
    } catch (error) {
      const places = error instanceof RoughcutError && error.detail.conflict;
      if (!places) throw error;
      const firstPriority = met.filter(({ of }) => of === "rows").length;
      const conflict = [...places.preferences, ...places.priorities.map((at) => firstPriority + at)].map(
        (at) => met[at],
      );
      conflicts.push(conflict);
      met = met.filter((statement) => statement !== conflict.at(-1));
    }
  }
}

export interface Scored {
  by: Scorer;
  criteria: Criteria;
  alternatives: Alternative[];
  /** For "preferences". */
  learned?: Learned;
}

/** OWA's weight for each rank. Those not yet typed are 1. */
export function orderWeightsOf({ orderWeights }: Scoring, criteria: Criteria): number[] {
  return Object.keys(criteria.directions).map((_, at) => orderWeights?.[at] ?? 1);
}

/** Ranks the rows as the document says. What it says of rows and columns that take no part is passed over. */
export async function scoreRows(study: Study, doc: Doc, by: Scorer, call: CallOptions): Promise<Scored> {
  const scoring = scoringOf(doc);
  const { scale, weights } = scoring;
  const criteria = await study.criteria({ scale, ...call });
  const isCriterion = (name: string) => Object.hasOwn(criteria.directions, name);
  if (by !== "preferences") {
    const typed = scoring.capacity ?? evenCapacity(Object.keys(criteria.directions));
    const capacity = typed.filter(({ attributes }) => attributes.every(isCriterion));
    const orderWeights = orderWeightsOf(scoring, criteria);
    const options = { aggregate: by, scale, weights, orderWeights, ...call };
    const alternatives = await study.rankAlternatives(capacity, options);
    return { by, criteria, alternatives };
  }
  const plain = await study.rankAlternatives(undefined, { scale, ...call });
  const ranked = new Set(plain.map(({ row }) => study.sheetRows[row]));
  const statements = statementsOf(doc).filter(({ of, pair }) =>
    of === "rows" ? pair.every((row) => ranked.has(row)) : pair.every(isCriterion),
  );
  const learned = await learn(study, statements, scale, call);
  const alternatives =
    learned.met.length > 0 ? await study.rankAlternatives(learned.fit.capacity, { scale, ...call }) : plain;
  return { by, criteria, alternatives, learned };
}

/** Changes whenever `scoreRows` would answer differently on the same study. */
export function scoringKey(doc: Doc): string {
  return JSON.stringify([scoringOf(doc), statementsOf(doc)]);
}
