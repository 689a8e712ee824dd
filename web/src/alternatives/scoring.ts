/** How the document has its rows scored, and the calls that follow from that. */

import { type Scorer, type Scoring, type Statement, scoringOf, statementsOf } from "roughcut";
import { type Doc, useWorkbench } from "../state";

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

export function isSame(a: Statement, b: Statement): boolean {
  return a.pair[0] === b.pair[0] && a.pair[1] === b.pair[1];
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

/** Changes whenever `scoreRows` would answer differently on the same study. */
export function scoringKey(doc: Doc): string {
  return JSON.stringify([scoringOf(doc), statementsOf(doc)]);
}
