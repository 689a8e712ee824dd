import * as v from "valibot";
import { useChoice } from "../../state";
import { NumberField } from "../../ui";

const MAX_EPSILON = 0.99;

/** The ε of the approximations and the reducts. The rules have their own. */
export function useEpsilon() {
  return useChoice("attributes.epsilon", v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_EPSILON)), 0);
}

export function EpsilonField() {
  const epsilon = useEpsilon();
  return (
    <NumberField
      label="Tolerance ε"
      term="ε"
      min={0}
      max={MAX_EPSILON}
      value={epsilon.value}
      onChange={(next) => (epsilon.value = next)}
    />
  );
}
