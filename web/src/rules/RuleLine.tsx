import {
  conclusionText,
  formatCount,
  formatNumber,
  formatPercent,
  printedPhrases,
  type Rule,
  type Study,
} from "roughcut";
import { decisionColours, Swatch, Term } from "../ui";
import { figureName, figures } from "./arrange";

const formats = {
  support: formatCount,
  accuracy: formatPercent,
  coverage: formatPercent,
  strength: (value: number) => formatNumber(value, value < 1 ? 3 : value < 100 ? 2 : 0),
};

type Statement = Pick<Rule, "conditions" | "decision" | "relation">;

/** A rule as a sentence. One with no condition begins with the word `bare`. */
export function RuleText({ rule, study, bare = "Always" }: { rule: Statement; study: Study; bare?: string }) {
  const phrases = printedPhrases(rule.conditions, study.details);
  return (
    <span class="rule-text">
      {phrases.length === 0 && `${bare} `}
      {phrases.map((phrase, index) => (
        <>
          {index === 0 ? "If " : "and "}
          <span class="rule-condition">{phrase}</span>{" "}
        </>
      ))}
      <span class="rule-then">
        {phrases.length > 0 && "then "}
        {conclusionText({ relation: rule.relation, decision: "" })}
        <Swatch colour={decisionColours(study)(rule.decision)} />
        <span class="rule-decision">{rule.decision}</span>
      </span>{" "}
    </span>
  );
}

/** A rule as a sentence, then its figures. Goes in an element of class `rule-line`. */
export function RuleLine({ rule, study }: { rule: Rule; study: Study }) {
  return (
    <>
      <RuleText rule={rule} study={study} />
      {figures.map((name) => (
        <span key={name} class="rule-figure num">
          <span>{figureName(name, !!rule.relation)} </span>
          {formats[name](rule[name])}{" "}
        </span>
      ))}
    </>
  );
}

/** Names the figures of the lines below it. */
export function RuleHeads({ graded = false }: { graded?: boolean }) {
  return (
    <div class="rule-line rule-heads">
      <span />
      {figures.map((name) => (
        <Term key={name} name={figureName(name, graded)}>
          {figureName(name, graded)}
        </Term>
      ))}
    </div>
  );
}
