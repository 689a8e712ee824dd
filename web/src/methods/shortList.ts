import { isFixedList } from "roughcut";
import type { MethodDescriptor } from "./descriptor";

export const list: MethodDescriptor = {
  label: "Short list",
  term: "short list",
  tab: "rules",
  levels: true,
  panels: ["steps"],
  settings: ({ rules: { maxRules, ruleList, relearn, siblings } }) => ({
    maxRules,
    ruleList,
    relearn,
    siblings,
  }),
  caveat({ rules }) {
    if (isFixedList(rules))
      return "This is not out of sample: the list was edited with these rows in view, and may do worse on new ones.";
    if (rules.ruleList?.some(({ pinned }) => pinned))
      return "This is only partly out of sample, as the pinned rules were chosen with all rows in view.";
  },
  variants: [3, 6].map((maxRules) => ({ label: `At most ${maxRules} rules`, change: { maxRules } })),
  compared: true,
};
