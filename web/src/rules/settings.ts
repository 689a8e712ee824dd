import { defaultMinAccuracy, defaults, type SearchSettings } from "roughcut";
import { useWorkbench } from "../state";

/** Returns a function that gives the props that tie a control to one rule setting. */
export function useSetting() {
  const { doc, editRules, editable } = useWorkbench();
  const { rules } = doc.value;
  const usual = { ...defaults, minAccuracy: defaultMinAccuracy(rules) };
  return <K extends keyof typeof usual & keyof SearchSettings>(name: K) => {
    type Value = NonNullable<SearchSettings[K]>;
    return {
      value: (rules[name] ?? usual[name]) as Value,
      disabled: !editable.value.settings,
      onChange: (value: Value) =>
        editRules({ [name]: value }, { coalesce: typeof value === "number" ? name : undefined }),
    };
  };
}

const limitNames = ["minSupport", "minAccuracy", "minCoverage", "minGain", "siblings"] as const;

/** The settings that Suggest picks, and the rest. */
export function splitLimits(settings: SearchSettings): [limits: SearchSettings, rest: SearchSettings] {
  const others = Object.entries(settings).filter(([name]) => !limitNames.some((each) => each === name));
  return [Object.fromEntries(limitNames.map((name) => [name, settings[name]])), Object.fromEntries(others)];
}

export function sameLimits(a: SearchSettings, b: SearchSettings): boolean {
  return limitNames.every((name) => a[name] === b[name]);
}
