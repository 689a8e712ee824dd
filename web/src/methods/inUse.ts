/** The method that decides cases, and the policy that turns its answers into the ones that are given. */

import { useLayoutEffect } from "preact/hooks";
import { defaults, type Method, type Policy, type Study } from "roughcut";
import * as v from "valibot";
import { type Doc, type Tab, useChoice, useWorkbench } from "../state";
import { methodsFor, ruleSettingsOf, votes } from ".";

/** With a tree, the Rules tab runs voting rules through the level search. */
function shownRuleMethod(doc: Doc, study: Study): Method {
  const { method } = ruleSettingsOf(doc, study);
  return votes(method) && methodsFor(study).includes("levelSearch") ? "levelSearch" : method;
}

const useModelTab = () => useChoice("decisions.follows", v.picklist(["ranking", "rules"]), "ranking");

/** Remembers which of the two tabs with a model was shown last. */
export function useFollowModelTab(shown?: Tab): void {
  const last = useModelTab();
  useLayoutEffect(() => {
    if ((shown === "ranking" || shown === "rules") && shown !== last.value) last.value = shown;
  }, [shown, last.value]);
}

/** `method` is the one that the user picked for deciding, or else `followed`: the one they last worked with. */
export function useMethodInUse(study?: Study): {
  method: Method;
  followed: Method;
  tab: "ranking" | "rules";
} {
  const doc = useWorkbench().inForce.value;
  const tab = useModelTab().value;
  const followed =
    tab === "rules" && study ? shownRuleMethod(doc, study) : (doc.ranking.aggregate ?? defaults.aggregate);
  const picked =
    doc.decideBy && (!study || methodsFor(study).includes(doc.decideBy)) ? doc.decideBy : undefined;
  return { method: picked ?? followed, followed, tab };
}

/** What mistakes cost, without the least confidence. */
export function costsOf({ costs, balanced }: Doc): Policy {
  return { ...(costs?.length ? { costs } : {}), ...(balanced && { balanced }) };
}

export function policyOf(doc: Doc): Policy {
  return { ...costsOf(doc), ...(doc.minConfidence ? { minConfidence: doc.minConfidence } : {}) };
}
