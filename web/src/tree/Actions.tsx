import { Button, Menu } from "../ui";
import { commandsFor } from "./commands";
import type { Editor } from "./useEditor";

/** The commands for the selected concepts: the usual ones as buttons, the rest in a menu. */
export function Actions({ editor }: { editor: Editor }) {
  const { selection } = editor;
  const commands = commandsFor(editor);
  const more = commands.filter(({ icon }) => !icon);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are commands, not the fields of a form
    <div class="tree-actions" role="group" aria-label="Selected concepts">
      <Button
        icon="select"
        label="Select several"
        aria-pressed={selection.several}
        onClick={() => selection.setSeveral(!selection.several)}
      />
      {commands
        .filter(({ icon }) => icon)
        .map(({ label, icon, hint, run }) => (
          <Button key={label} kind="quiet" icon={icon} title={`${label} (${hint})`} onClick={run}>
            <span class="tree-word">{label}</span>
          </Button>
        ))}
      {more.length > 0 && <Menu icon="more" label="More for the selection" hideLabel items={more} />}
    </div>
  );
}
