/** Which tabs a study has, and which it opens on. */

import { useLayoutEffect } from "preact/hooks";
import { isOrdered, ranksRows, type Study } from "roughcut";
import { type Doc, type Tab, useWorkbench } from "../state";

interface TabRule {
  /** Without this, every study has the tab. */
  appliesTo?(study: Study, doc: Doc): boolean;
  /** A study opens on the first tab that says so, or else on its first tab. */
  opensOn?(study: Study, doc: Doc): boolean;
}

const tabRules: Record<Tab, TabRule> = {
  ranking: {},
  rules: {
    opensOn: (study, doc) =>
      (study.newCases.length === 0 || isOrdered(study)) && !doc.case && !ranksRows(doc),
  },
  decisions: {},
  attributes: {},
  compare: {},
};

/** Those of `offered` that apply to the study, and the one to show. None shows until the study has opened. */
export function useTabs(offered: readonly Tab[]): { available: readonly Tab[]; shown?: Tab } {
  const { tab, firstTab, study, currentStudy, ...workbench } = useWorkbench();
  const [doc, last, current] = [workbench.doc.value, study.value, currentStudy.value];
  const suited = doc.decision === null ? offered.filter((name) => name === "ranking") : offered;
  const applying = suited.filter((name) => !last || (tabRules[name].appliesTo?.(last, doc) ?? true));
  const available = applying.length > 0 ? applying : offered;

  // Settled once, so that no edit moves the user to another tab.
  const first =
    firstTab.value ??
    doc.about?.tab ??
    (current && (available.find((name) => tabRules[name].opensOn?.(current, doc)) ?? available[0]));
  useLayoutEffect(() => {
    firstTab.value = first;
  });

  const wanted = tab.value ?? first;
  return { available, shown: wanted && (available.includes(wanted) ? wanted : available[0]) };
}
