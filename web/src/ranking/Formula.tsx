import { FEW_STEPS, formatStep, type Step, withNext } from "./steps";

interface FormulaProps {
  steps: Step[];
  score: number;
  sugeno: boolean;
  additive: boolean;
}

/** The integral written out with one row's numbers. Each term is a formula of its own, as MathML does not wrap. */
export function Formula({ steps, score, sugeno, additive }: FormulaProps) {
  // Of many steps, those that count for nothing are left out.
  const terms = withNext(steps).filter(({ measure, next }) => steps.length <= FEW_STEPS || measure > next);
  return (
    <p class="formula">
      <math>
        <mi>score</mi>
      </math>
      {terms.map(({ attribute, degree, measure, next }, at) => (
        <math key={attribute}>
          <mo lspace="0" rspace="0.45em">
            {at === 0 ? "=" : sugeno ? "∨" : "+"}
          </mo>
          {additive ? (
            <mn>{formatStep(measure - next)}</mn>
          ) : (
            <mrow>
              <mo>(</mo>
              <mn>{formatStep(measure)}</mn>
              <mo>{sugeno ? "∧" : "−"}</mo>
              <mn>{formatStep(sugeno ? degree : next)}</mn>
              <mo>)</mo>
            </mrow>
          )}
          {!sugeno && (
            <>
              <mo>×</mo>
              <mn>{formatStep(degree)}</mn>
            </>
          )}
        </math>
      ))}
      <math class="formula-result">
        <mo lspace="0" rspace="0.45em">
          =
        </mo>
        <mn>{formatStep(score)}</mn>
      </math>
    </p>
  );
}
