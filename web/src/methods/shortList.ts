import { isFixedList, listCaveat } from "roughcut";
import type { MethodDescriptor } from "./descriptor";

export const list: MethodDescriptor = {
  label: "Short list",
  term: "short list",
  tab: "rules",
  levels: true,
  firstMatch: true,
  written: ({ rules }) => isFixedList(rules),
  panels: ["steps"],
  settings: ({ rules: { maxRules, ruleList, relearn, siblings } }) => ({
    maxRules,
    ruleList,
    relearn,
    siblings,
  }),
  caveat: ({ rules }) => listCaveat(rules),
  variants: [3, 6].map((maxRules) => ({ label: `At most ${maxRules} rules`, change: { maxRules } })),
  compared: true,
};
