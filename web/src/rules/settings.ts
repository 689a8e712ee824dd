import type { SearchSettings } from "roughcut";
import { useWorkbench } from "../state";

/** What the engine takes a setting to be when it is not given. */
function defaultsFor({ method, approximation }: SearchSettings) {
  const uncertain = method === "cn2" || (method === "lem2" && approximation === "possible");
  return {
    method: "strength",
    candidates: "all",
    strengthIndex: "mean",
    approximation: "certain",
    siblings: "together",
    minAccuracy: uncertain ? 0 : 1,
    minCoverage: 0,
    minGain: 0,
    beam: 5,
    significance: 0,
    timesCovered: 1,
  } satisfies SearchSettings;
}

/** Returns a function that gives the props that tie a control to one rule setting. */
export function useSetting() {
  const { doc, editRules, editable } = useWorkbench();
  const { rules } = doc.value;
  return <K extends keyof ReturnType<typeof defaultsFor>>(name: K) => {
    type Value = NonNullable<SearchSettings[K]>;
    return {
      value: (rules[name] ?? defaultsFor(rules)[name]) as Value,
      disabled: !editable.value.settings,
      onChange: (value: Value) =>
        editRules({ [name]: value }, { coalesce: typeof value === "number" ? name : undefined }),
    };
  };
}

const thresholdNames = ["minSupport", "minAccuracy", "minCoverage", "minGain", "siblings"] as const;

/** The settings that Suggest picks, and the rest. */
export function splitThresholds(
  settings: SearchSettings,
): [thresholds: SearchSettings, rest: SearchSettings] {
  const others = Object.entries(settings).filter(([name]) => !thresholdNames.some((each) => each === name));
  return [
    Object.fromEntries(thresholdNames.map((name) => [name, settings[name]])),
    Object.fromEntries(others),
  ];
}

export function sameThresholds(a: SearchSettings, b: SearchSettings): boolean {
  return thresholdNames.every((name) => a[name] === b[name]);
}
