import { useMemo } from "preact/hooks";
import { formatList, plural } from "roughcut";
import { type CutOverlay, useWorkbench } from "../state";
import { decisionColours } from "../ui";
import { Concept } from "./Concept";
import { cycleMessage } from "./edits";
import type { Box, Layout } from "./layout";
import { cutLine, linksPath } from "./lines";
import { above, labelOf } from "./model";
import type { Drag } from "./useDragging";
import type { Editor } from "./useEditor";

interface Props {
  editor: Editor;
  layout: Layout;
  /** Only what lies between these heights is drawn, with the concept that Tab leads to. */
  band: [top: number, bottom: number];
  active: Box;
  cut?: CutOverlay;
  drag?: Drag;
  /** A saved picture does not show the selection. */
  forFile: boolean;
}

/** The links, the cut and the concepts, in the drawing's own units. */
export function Drawing({ editor, layout, band: [top, bottom], active, cut, drag, forFile }: Props) {
  const { tree, selection, column } = editor;
  const study = useWorkbench().study.value;
  const colourOf = study && column.role === "decision" ? decisionColours(study) : () => "var(--c-none)";
  const search = useMemo(() => {
    const concepts = new Set(cut?.concepts);
    return {
      concepts,
      reached: new Set([...concepts].flatMap((name) => [name, ...above(tree, name)])),
      steps: new Map(cut?.steps.map((step) => [step.concept, step])),
      lacking: new Set(cut?.steps.flatMap(({ withoutRule }) => withoutRule.map(({ concept }) => concept))),
      line: concepts.size > 0 ? cutLine(layout, concepts) : undefined,
    };
  }, [cut, layout]);
  const dragged = new Set(drag?.names);

  function describe({ item, parent }: Box): string {
    const others = item.parents
      .filter((name) => name !== parent?.item.name)
      .map((name) => labelOf(tree, name));
    const parts = [
      item.label,
      item.count !== undefined && plural(item.count, "row"),
      others.length > 0 && `also under ${formatList(others)}`,
      search.concepts.has(item.name) && "on the cut",
    ];
    return parts.filter(Boolean).join(", ");
  }

  return (
    <>
      <path class="tree-links" d={linksPath(layout, top, bottom)} />
      {search.line && (
        // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus
        <g class="tree-cut" aria-hidden="true">
          <path d={search.line.path} />
          <text x={search.line.x} y={layout.top - 6}>
            cut
          </text>
        </g>
      )}
      {layout.boxes
        .filter((box) => box === active || (box.y >= top && box.y <= bottom))
        .map((box) => {
          const { name } = box.item;
          return (
            <Concept
              key={name}
              box={box}
              description={describe(box)}
              colour={colourOf(name)}
              tagsAside={layout.isIndented}
              step={search.steps.get(name)}
              lacksRule={search.lacking.has(name)}
              selected={!forFile && selection.selected.has(name)}
              tabbable={box === active}
              marks={[
                search.concepts.has(name) && "cut",
                search.line && !search.reached.has(name) && "beyond",
                cut?.focus === name && "read",
                dragged.has(name) && "dragged",
                drag?.target === name && (cycleMessage(tree, drag.names, name) ? "refused" : "target"),
              ]}
            />
          );
        })}
    </>
  );
}
