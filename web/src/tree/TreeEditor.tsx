import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ColumnDetail } from "roughcut";
import { useWorkbench } from "../state";
import { Button, copy, Menu, type MenuItem, Notice, Result } from "../ui";
import { Actions } from "./Actions";
import { Canvas } from "./Canvas";
import { cycleMessage } from "./edits";
import { Help } from "./Help";
import { childrenByName, labelOf, outlineText } from "./model";
import { Outline } from "./Outline";
import { Picker } from "./Picker";
import { Tray } from "./Tray";
import { useCut } from "./useCut";
import { type Drag, useDragging } from "./useDragging";
import { type Editor, useEditor } from "./useEditor";
import { useLighting } from "./useLighting";
import { useSuggestion } from "./useSuggestion";

/** One column's tree, as a drawing and as an outline. `title` starts the bar at the top. */
export function TreeEditor({ column, title }: { column: ColumnDetail; title: ComponentChildren }) {
  const workbench = useWorkbench();
  const editor = useEditor(column);
  const { tree, selection, locked, report } = editor;
  const [showsOutline, setShowsOutline] = useState(false);
  const [showsCut, setShowsCut] = useState(false);
  const [showsHelp, setShowsHelp] = useState(false);
  const [saving, setSaving] = useState<"svg" | "png">();
  const { drag, handlers } = useDragging(editor);
  const suggestion = useSuggestion(editor.write);
  const cut = useCut(editor, showsCut);
  useLighting(editor);
  const outline = useMemo(() => editor.text || outlineText(tree), [editor.text, tree]);
  const isFlat = useMemo(() => childrenByName(tree).size < 2, [tree]);
  const isDecision = column.role === "decision";
  const canSuggest = isDecision && !locked && column.valueCount > 2;
  const openError = workbench.openError.value;

  const items: (MenuItem | false)[] = [
    canSuggest && { label: "Suggest a tree", icon: "tree", run: suggestion.ask },
    !locked && { label: "Reset the tree", icon: "undo", disabled: !editor.text, run: () => editor.write("") },
    !locked && "separator",
    { label: "Find a concept…", hint: "/", run: () => editor.setPicking("find") },
    !isFlat && { label: "Fold all", run: () => selection.foldAll(true) },
    !isFlat && { label: "Unfold all", run: () => selection.foldAll(false) },
    isDecision &&
      !isFlat &&
      !workbench.cut.value && {
        label: `${showsCut ? "Hide" : "Show"} the cut`,
        run: () => setShowsCut(!showsCut),
      },
    "separator",
    { label: "Save as SVG", icon: "download", run: () => setSaving("svg") },
    { label: "Save as PNG", icon: "download", run: () => setSaving("png") },
    { label: "Copy the outline", icon: "copy", run: () => copy(workbench, outline) },
    !locked && { label: "Gestures and keys…", icon: "info", run: () => setShowsHelp(true) },
  ];

  return (
    <>
      <div class="panel-bar tree-bar">
        {title}
        <span class="spacer" />
        {!locked && (
          <Button kind="quiet" icon="plus" aria-label="Add a concept" onClick={() => editor.add()}>
            Concept
          </Button>
        )}
        <Button kind="quiet" aria-pressed={showsOutline} onClick={() => setShowsOutline(!showsOutline)}>
          Outline
        </Button>
        <Menu
          icon="more"
          label="More for the tree"
          hideLabel
          items={items.filter((item) => item !== false)}
        />
      </div>
      <div class="tree-notices">
        <Result of={suggestion.outcome} label="Suggesting a tree">
          {() => null}
        </Result>
        {showsOutline && openError && <Notice tone="error">{openError.message}</Notice>}
      </div>
      <div class="tree-views">
        {showsOutline && <Outline text={outline} onChange={(text) => editor.write(text, "outline")} />}
        <div
          class="tree-drawing"
          data-dragging={drag && true}
          data-locked={locked || undefined}
          {...handlers}
        >
          <Canvas key={column.name} {...{ editor, cut, drag, saving }} onSaved={() => setSaving(undefined)}>
            <Tray editor={editor} />
            {!locked && editor.items.length > 0 ? (
              <Actions editor={editor} />
            ) : (
              <p class="tree-hint muted">
                {!locked &&
                  (isFlat ? "Select concepts to group them. " : "Drag a concept onto its new parent.")}
                {isFlat && canSuggest && (
                  <Button kind="link" onClick={suggestion.ask}>
                    Suggest a tree
                  </Button>
                )}
              </p>
            )}
          </Canvas>
          {report?.refused && (
            <div class="tree-refusal">
              <Notice tone="error">{report.text}</Notice>
              <Button icon="close" label="Dismiss" onClick={editor.clearReport} />
            </div>
          )}
          {drag && <Ghost editor={editor} drag={drag} />}
        </div>
      </div>
      <p class="sr-only" role="status">
        {!report?.refused && report?.text}
      </p>
      {editor.picking && <Picker editor={editor} purpose={editor.picking} />}
      {showsHelp && <Help onClose={() => setShowsHelp(false)} />}
    </>
  );
}

/** Follows the pointer, and says what a drop would do. */
function Ghost({ editor, drag: { names, target, also, x, y } }: { editor: Editor; drag: Drag }) {
  const cycle = target !== undefined && cycleMessage(editor.tree, names, target);
  return (
    <div class="tree-ghost" style={{ left: `${x}px`, top: `${y}px` }}>
      {names.length === 1 ? labelOf(editor.tree, names[0]) : editor.describe(names)}
      {target !== undefined && (
        <span>
          {" "}
          {cycle ? "would make a cycle" : `${also ? "also " : ""}under ${labelOf(editor.tree, target)}`}
        </span>
      )}
    </div>
  );
}
