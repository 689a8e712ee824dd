import { conditionPhrases, type Rule, type Study } from "roughcut";
import { decisionColours, formatCount, formatNumber, formatPercent, Swatch } from "../ui";
import { figures } from "./arrange";

const formats = {
  support: formatCount,
  accuracy: formatPercent,
  coverage: formatPercent,
  strength: (value: number) => formatNumber(value, value < 1 ? 3 : value < 100 ? 2 : 0),
};

/** A rule as a sentence, then its figures. Goes in an element of class `rule-line`. */
export function RuleLine({ rule, study }: { rule: Rule; study: Study }) {
  const phrases = conditionPhrases(rule.conditions);
  return (
    <>
      <span class="rule-text">
        {phrases.length === 0 && "Always "}
        {phrases.map((phrase, index) => (
          <>
            {index === 0 ? "If " : "and "}
            <span class="rule-condition">{phrase}</span>{" "}
          </>
        ))}
        <span class="rule-then">
          {phrases.length > 0 && "then "}
          <Swatch colour={decisionColours(study)(rule.decision)} />
          <b>{rule.decision}</b>
        </span>{" "}
      </span>
      {figures.map((name) => (
        <span key={name} class="rule-figure num">
          <span>{name} </span>
          {formats[name](rule[name])}{" "}
        </span>
      ))}
    </>
  );
}
