import type { CallOptions, LevelSearch, RuleMethod, SearchSettings, Study, TakenRows } from "roughcut";
import { methods } from "../methods";

/** What the tab shows: a method's rules, with the search that led to them if it ran one. */
export interface Found extends LevelSearch {
  method: RuleMethod;
  settings: SearchSettings;
  /** For a list, the rows that each rule decides. */
  taken: TakenRows[];
}

export async function findRules(
  study: Study,
  settings: SearchSettings & { method: RuleMethod },
  call: CallOptions,
): Promise<Found> {
  const { method } = settings;
  const set = await (methods[method].levels
    ? study.levelSearch({ ...settings, ...call })
    : study.rules({ ...settings, ...call }));
  const taken = set.decides === "firstMatch" ? await study.firstMatches(set.rules, call) : [];
  return { cut: [], steps: [], fallback: [], ...set, method, settings, taken };
}
