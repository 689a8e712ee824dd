/** How a project has its rows scored, and the calls that follow from that. */

import type { Alternative, CapacityFit, Criteria, PreferenceOptions } from "../api/alternatives";
import { RoughcutError } from "../api/error";
import type { CallOptions, Study } from "../api/study";
import { type Project, type Scoring, scoringOf } from "../project/project";
import { evenCapacity } from "./capacity";

export type Scorer = NonNullable<Scoring["by"]>;

/** Something that the user has said: of two rows of the sheet, or of two criteria, which comes first. */
export type Statement = { of: "rows"; pair: [number, number] } | { of: "criteria"; pair: [string, string] };

export function statementsOf({ preferences = [], priorities = [] }: Project): Statement[] {
  return [
    ...preferences.map((pair) => ({ of: "rows" as const, pair })),
    ...priorities.map((pair) => ({ of: "criteria" as const, pair })),
  ];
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

/** Ranks the rows as the project says. What it says of rows and columns that take no part is passed over. */
export async function scoreRows(
  study: Study,
  project: Project,
  by: Scorer,
  call: CallOptions,
): Promise<Scored> {
  const scoring = scoringOf(project);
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
  const statements = statementsOf(project).filter(({ of, pair }) =>
    of === "rows" ? pair.every((row) => ranked.has(row)) : pair.every(isCriterion),
  );
  const learned = await learn(study, statements, scale, call);
  const alternatives =
    learned.met.length > 0 ? await study.rankAlternatives(learned.fit.capacity, { scale, ...call }) : plain;
  return { by, criteria, alternatives, learned };
}
