import type { MethodDescriptor } from "./descriptor";

export const score: MethodDescriptor = {
  label: "Fitted score",
  term: "fitted score",
  tab: "ranking",
  settings: () => ({}),
  variants: [],
  compared: true,
  suits: ({ grades }) => grades.length > 1,
};
