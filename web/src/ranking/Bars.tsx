import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatCount, formatScore, rowName, type Study } from "roughcut";
import { BarChart } from "../charts/BarChart";
import { Decision } from "../results/Decision";
import { useWorkbench } from "../state";
import { decisionColours, Icon } from "../ui";

/** A past case, or an alternative, which has no decision. */
export interface Standing {
  row: number;
  id: string;
  score: number;
  place: number;
  decision?: string;
  meanDegree?: number;
  count?: number;
}

interface BarsProps<T> {
  standings: T[];
  study: Study;
  /** The scores of an empty bar and of a full one. */
  empty?: number;
  full: number;
  format?: (score: number) => string;
  /** A control to put before a row. */
  grip?: (standing: T, at: number) => ComponentChildren;
  /** What stands in the place of the decision, for a row that has none. */
  remark?: (standing: T) => ComponentChildren;
  /** What an opened row shows. */
  children: (standing: T) => ComponentChildren;
}

const SLIDE_MS = 260;
const CHART_BARS = 30;

/** Slides each child of the list from where it last stood, whenever `order` changes. */
function useSliding(list: RefObject<HTMLElement | null>, order: string): void {
  const tops = useRef(new Map<Element, number>());
  const lastOrder = useRef(order);
  useLayoutEffect(() => {
    const items = Array.from(list.current?.children ?? []) as HTMLElement[];
    const before = tops.current;
    tops.current = new Map(items.map((item) => [item, item.offsetTop]));
    const moved = lastOrder.current !== order;
    lastOrder.current = order;
    if (!moved || matchMedia("(prefers-reduced-motion)").matches) return;
    for (const [item, top] of tops.current) {
      const shift = (before.get(item) ?? top) - top;
      if (shift) item.animate({ translate: [`0 ${shift}px`, "0 0"] }, { duration: SLIDE_MS, easing: "ease" });
    }
  });
}

/** Rows as bars, best first. A bracket joins equal scores, and the selected row is open. */
export function Bars<T extends Standing>({
  standings,
  study,
  empty = 0,
  full,
  format = formatScore,
  grip,
  remark,
  children,
}: BarsProps<T>) {
  const { selectedRow } = useWorkbench();
  const list = useRef<HTMLOListElement>(null);
  useSliding(list, standings.map(({ row }) => row).join());
  const colourOf = decisionColours(study);

  return (
    <ol ref={list} class="bars" aria-label="Ranking">
      {standings.map((standing, at) => {
        const { row, id, score, place, decision, meanDegree, count = 1 } = standing;
        const [above, below] = [standings[at - 1], standings[at + 1]];
        const tie = [above?.score === score && "above", below?.score === score && "below"]
          .filter(Boolean)
          .join(" ");
        const level = above?.place === place || below?.place === place;
        const open = selectedRow.value === row;
        return (
          <li key={row} data-tie={tie || undefined}>
            {grip?.(standing, at)}
            <button
              type="button"
              class="bar-row"
              aria-expanded={open}
              onClick={() => (selectedRow.value = open ? undefined : row)}
            >
              <span class="bar-place num">
                {level && "="}
                {place}
              </span>{" "}
              <span class="bar-id" title={id}>
                {rowName(id)}
                {count !== 1 && <small> ×{formatCount(count)}</small>}
              </span>{" "}
              <span class="bar-track">
                <span
                  style={{
                    width: `${(100 * (score - empty)) / (full - empty)}%`,
                    background: decision === undefined ? undefined : colourOf(decision),
                  }}
                />
              </span>
              <span class="bar-score num">{format(score)}</span>{" "}
              <span class="bar-tie">
                {tie && meanDegree !== undefined && <small>mean {meanDegree.toFixed(3)}</small>}
              </span>{" "}
              <span class="bar-decision" title={decision}>
                {decision === undefined ? remark?.(standing) : <Decision name={decision} study={study} />}
              </span>
              <Icon name="down" />
            </button>
            {open && <div class="bar-detail">{children(standing)}</div>}
          </li>
        );
      })}
    </ol>
  );
}

/** The best of the same bars, as a drawing that can be saved. */
export function BarsPicture({
  standings,
  study,
  empty = 0,
  format = formatScore,
}: Pick<BarsProps<Standing>, "standings" | "study" | "empty" | "format">) {
  const bars = standings.slice(0, CHART_BARS).map(({ id, score, decision }) => ({
    label: rowName(id),
    value: score - empty,
    text: decision === undefined ? format(score) : `${format(score)} · ${decision}`,
    colour: decision === undefined ? "var(--accent)" : decisionColours(study)(decision),
  }));
  return <BarChart name="ranking" axis="Score" bars={bars} caption={`The best ${bars.length} rows.`} />;
}
