import { formatCount, type SearchStep } from "roughcut";
import { BOX_HEIGHT, type Box, COUNT_GAP, DOT, PADDING, ROW } from "./layout";

interface Props {
  box: Box;
  /** What a screen reader says. */
  description: string;
  colour: string;
  /** Words that the style sheet draws, as in "cut" or "target". */
  marks: (string | false | undefined)[];
  step?: SearchStep;
  lacksRule: boolean;
  /** There is no room for a tag above the box. */
  tagsAside?: boolean;
  selected: boolean;
  tabbable: boolean;
}

const HALF = BOX_HEIGHT / 2;

function Tag({ x, y, text, kind }: { x: number; y: number; text: string; kind: string }) {
  const width = 10 + 5.2 * text.length;
  return (
    <g class="tree-tag" data-kind={kind} transform={`translate(${x} ${y})`}>
      <rect y={-6.5} width={width} height={13} rx={6.5} />
      <text x={width / 2} y={3.2}>
        {text}
      </text>
    </g>
  );
}

/** One concept of the drawing. Its events are handled by the canvas. */
export function Concept({
  box,
  description,
  colour,
  marks,
  step,
  lacksRule,
  tagsAside,
  selected,
  tabbable,
}: Props) {
  const { item, width, childCount, folded } = box;
  const aside = { x: width + (childCount ? 9 : 4), y: 0 };
  return (
    <g
      role="treeitem"
      class="tree-concept"
      transform={`translate(${box.x} ${box.y})`}
      data-concept={item.name}
      data-marks={[item.labelsRows && "value", item.count === 0 && "empty", selected && "selected", ...marks]
        .filter(Boolean)
        .join(" ")}
      aria-label={description}
      aria-level={box.level}
      aria-posinset={box.place + 1}
      aria-setsize={box.parent?.children.length ?? 1}
      aria-expanded={childCount > 0 ? !folded : undefined}
      aria-selected={selected}
      {...{ tabindex: tabbable ? 0 : -1 }}
    >
      {box.text !== item.label && <title>{item.label}</title>}
      <rect class="tree-halo" data-no-export x={-3} y={-ROW / 2} width={width + 6} height={ROW} rx={10} />
      <rect class="tree-box" y={-HALF} width={width} height={BOX_HEIGHT} rx={7} />
      {item.labelsRows && <circle class="tree-dot" cx={PADDING + 4} r={4} style={{ fill: colour }} />}
      <text class="tree-label" x={PADDING + (item.labelsRows ? DOT : 0)} y={4.5}>
        {box.text}
      </text>
      {item.count !== undefined && (
        <>
          <path class="tree-divider" d={`M${box.labelEnd + COUNT_GAP} -6v12`} />
          <text class="tree-count" x={box.labelEnd + 2 * COUNT_GAP} y={4.3}>
            {formatCount(item.count)}
          </text>
        </>
      )}
      {childCount > 0 && (
        <g class="tree-fold" transform={`translate(${width} 0)`} data-no-export={folded ? undefined : true}>
          <rect x={-7} y={-HALF} width={22} height={BOX_HEIGHT} data-no-export />
          <circle r={6.5} />
          <path d={folded ? "M-3 0h6M0-3v6" : "M-3 0h6"} />
        </g>
      )}
      {step?.axiom && (
        <Tag
          {...(tagsAside ? aside : { x: 0, y: -HALF - 8 })}
          text={`Axiom ${step.axiom}`}
          kind={step.outcome}
        />
      )}
      {lacksRule && <Tag {...aside} text="no rule" kind="stop" />}
    </g>
  );
}
