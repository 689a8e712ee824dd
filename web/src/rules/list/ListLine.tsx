import { formatCount, formatPercent, type ListedRule, type ListTest, type Study } from "roughcut";
import { Icon } from "../../ui";
import { RuleText } from "../RuleLine";

type Tally = ListTest["rules"][number];

interface Props {
  rule: ListedRule;
  place: number;
  study: Study;
  seen?: Tally;
  /** Absent for a list that cannot be tested. */
  unseen?: Tally | "pending";
}

/** A rule of a list, then its figures. Goes in an element of class `rule-line`. */
export function ListLine({ rule, place, study, seen, unseen }: Props) {
  const cells = {
    rows: seen ? formatCount(seen.rows) : "…",
    right: seen ? formatPercent(seen.right / seen.rows) : "…",
    ...(unseen && { unseen: unseen === "pending" ? "…" : formatPercent(unseen.right / unseen.rows) }),
  };
  return (
    <>
      <span class="list-rule">
        <span class="list-place num">{place + 1}</span>{" "}
        <RuleText rule={rule} study={study} bare={place > 0 ? "Otherwise" : "Always"} />
        {rule.pinned && (
          <span class="list-pin" title="Pinned">
            <Icon name="pin" />
            <span class="sr-only">pinned </span>
          </span>
        )}
      </span>
      {Object.entries(cells).map(([name, text]) => (
        <span key={name} class="rule-figure num">
          <span>{name} </span>
          {text}{" "}
        </span>
      ))}
    </>
  );
}
