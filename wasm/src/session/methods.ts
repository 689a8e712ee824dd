/** From a method's public settings to the core's. */

import type { MainModule } from "#core";
import { type Method, type MethodSettings, methodEntries } from "../api/methods";
import { pick } from "../api/options";
import { checkGrades, coreDominance } from "./dominance";
import { coreList } from "./list";
import { coreRanking } from "./ranking-settings";
import type { Session } from "./session";
import { coreVoting } from "./voting-settings";

export type CoreMethod = Parameters<MainModule["rules"]>[1];

/** `options.method` is the method's own name. `searches` says that the level search is to choose the concepts. */
type ToCore = (session: Session, options: MethodSettings, searches: boolean) => CoreMethod;

const ranking: ToCore = (session, options) => ({
  RankSettings: coreRanking(session, { ...options, aggregate: options.method }),
});
const voting: ToCore = (...given) => ({ VotingSettings: coreVoting(...given) });

const methods: Record<Exclude<Method, "levelSearch">, ToCore> = {
  choquet: ranking,
  sugeno: ranking,
  average: ranking,
  owa: ranking,
  topsis: ranking,
  list: (...given) => ({ ListSettings: coreList(...given) }),
  strength: voting,
  lem2: voting,
  cn2: voting,
  aq: voting,
  score: (session) => {
    checkGrades(session);
    return { ScoreSettings: {} };
  },
  dominance: (...given) => ({ DominanceSettings: coreDominance(...given) }),
};

export function coreMethod(session: Session, options: MethodSettings): CoreMethod {
  const { method, learner } = pick(methodEntries, options);
  const searches = method === "levelSearch";
  const name = searches ? learner : method;
  return methods[name](session, { ...options, method: name }, searches);
}
