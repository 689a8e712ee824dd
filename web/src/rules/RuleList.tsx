import { useMemo, useState } from "preact/hooks";
import { type Found, formatCount, formatList, plural, type Rule, type Study } from "roughcut";
import { useResult } from "../state";
import { Result, Segmented, Select, Term, VirtualList } from "../ui";
import { figureName, figures, forFilter, keyOf, type Order, sortRules, wordsOf } from "./arrange";
import { RuleHeads, RuleLine } from "./RuleLine";
import { useOpenRows } from "./useOpenRows";

const ordersOf = (graded: boolean) =>
  (["concept", ...figures, "length"] as const).map(
    (order) => [order, `By ${order === "concept" ? "decision" : figureName(order, graded)}`] as const,
  );
/** A list this short needs no filter. */
const FEW = 4;
const MAX_ALTERNATIVES = 20;
const NAMED_ROWS = 8;

/** Rules that have no order of their own, to filter, sort and trace to their rows. */
export function RuleList({ found, study, current }: { found: Found; study: Study; current: boolean }) {
  const [asked, setKind] = useState<"rules" | "fallback">("rules");
  const [order, setOrder] = useState<Order>("concept");
  const [filter, setFilter] = useState("");
  const [chosenKey, setChosenKey] = useState<string>();
  const kind = found.fallback.length > 0 ? asked : "rules";
  const all = found[kind];

  const sorted = useMemo(
    () => sortRules(all, order, found.grading?.grades ?? study.concepts.map(({ name }) => name)),
    [all, order],
  );
  const sought = forFilter(filter);
  const words = useMemo(
    () => (sought ? sorted.map((rule) => wordsOf(rule, study)) : []),
    [sorted, sought !== ""],
  );
  const shown = useMemo(
    () => (sought ? sorted.filter((_, index) => words[index].includes(sought)) : sorted),
    [sorted, sought],
  );
  const chosen = useMemo(
    () => (chosenKey ? shown.find((rule) => keyOf(rule) === chosenKey) : undefined),
    [shown, chosenKey],
  );
  const rows = useResult((now, call) => now.matchingRows(chosen?.conditions ?? [], call), [chosen], {
    enabled: !!chosen && current,
  });
  useOpenRows(rows.value, () => setChosenKey(undefined));

  if (all.length === 0 && found.fallback.length === 0) return null;
  return (
    <>
      {(all.length > FEW || found.fallback.length > 0 || filter) && (
        <div class="row rules-tools">
          {found.fallback.length > 0 && (
            <Segmented
              label="Rules shown"
              value={kind}
              onChange={setKind}
              options={[
                ["rules", `Rules ${formatCount(found.rules.length)}`],
                ["fallback", `Fallback ${formatCount(found.fallback.length)}`],
              ]}
            />
          )}
          <input
            type="search"
            aria-label="Filter the rules"
            placeholder="Filter"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
          <Select
            label="Sort the rules"
            hideLabel
            options={ordersOf(!!found.grading)}
            value={order}
            onChange={setOrder}
          />
        </div>
      )}
      {kind === "fallback" && (
        <p class="muted small">
          Rules for broader concepts, kept for the rows that no rule of the cut covers.
        </p>
      )}
      <p class={sought ? "muted small" : "sr-only"} role="status">
        {sought && `${formatCount(shown.length)} of ${plural(all.length, "rule")}`}
      </p>
      <div>
        <RuleHeads graded={!!found.grading} />
        <VirtualList items={shown} label={kind === "rules" ? "Rules" : "Fallback rules"} itemHeight={44}>
          {(rule) => (
            <div class="rule">
              <button
                type="button"
                class="rule-line"
                aria-expanded={rule === chosen}
                onClick={() => setChosenKey(rule === chosen ? undefined : keyOf(rule))}
              >
                <RuleLine rule={rule} study={study} />
              </button>
              {rule === chosen && rows.value && (
                <RuleDetail rule={rule} rows={rows.value} study={study} found={found} />
              )}
            </div>
          )}
        </VirtualList>
      </div>
    </>
  );
}

function RuleDetail({
  rule,
  rows,
  study,
  found,
}: {
  rule: Rule;
  rows: Uint32Array;
  study: Study;
  found: Found;
}) {
  const reducts = useResult(
    (now, call) =>
      now.valueReducts(rule.row, {
        ...found.settings,
        concept: rule.decision,
        limit: MAX_ALTERNATIVES + 1,
        ...call,
      }),
    [rule],
    { enabled: found.method === "strength" },
  );
  const ids = Array.from(rows.subarray(0, NAMED_ROWS), (row) => study.rowId(row));
  if (rows.length > NAMED_ROWS) ids.push(`${formatCount(rows.length - NAMED_ROWS)} more`);
  return (
    <div class="rule-detail">
      <p>
        Matches {rows.length === 1 ? "row" : "rows"} {formatList(ids, "and", ids.length)}.
      </p>
      <Result of={reducts} label="Finding alternatives">
        {({ rules, alternatives }) => (
          <div>
            <p>
              {alternatives >= MAX_ALTERNATIVES && "At least "}
              {alternatives || "No"}{" "}
              <Term name="alternatives">{alternatives > 1 ? "alternatives" : "alternative"}</Term>{" "}
              {alternatives > 1 ? "are" : "is"} as strong for row {study.rowId(rule.row)}
              {alternatives > 0 ? ":" : "."}
            </p>
            {rules
              .slice(0, alternatives + 1)
              .filter((other) => keyOf(other) !== keyOf(rule))
              .map((other) => (
                <div key={keyOf(other)} class="rule-line">
                  <RuleLine rule={other} study={study} />
                </div>
              ))}
          </div>
        )}
      </Result>
    </div>
  );
}
