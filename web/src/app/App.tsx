import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import { Header, type HeaderOptions } from "./Header";
import { IntakeDialog } from "./IntakeDialog";
import { Messages } from "./Messages";
import type { Theme } from "./theme";
import { useShortcuts } from "./useShortcuts";
import { Workspace } from "./Workspace";

export interface AppOptions extends HeaderOptions {
  /** Shown in place of the top bar and the workspace. */
  body?: ComponentChildren;
  theme?: Theme;
}

export function App({ body, theme = "auto", fullPage = false, extras, menuItems }: AppOptions) {
  const root = useRef<HTMLDivElement>(null);
  const { opening, intake } = useWorkbench();
  const dragging = useShortcuts(root, fullPage);

  return (
    <div
      ref={root}
      class={`roughcut ${fullPage ? "full-page" : ""}`}
      data-theme={theme}
      tabIndex={-1}
      aria-busy={opening.value || !!intake.reading.value}
    >
      {body ?? (
        <>
          <Header fullPage={fullPage} extras={extras} menuItems={menuItems} />
          <Workspace fullPage={fullPage} />
        </>
      )}
      {dragging && <div class="drop-target">Drop the file to open it</div>}
      <IntakeDialog />
      <Messages />
    </div>
  );
}
