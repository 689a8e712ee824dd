import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import type { MenuItem } from "../ui";
import { Header } from "./Header";
import { IntakeDialog } from "./IntakeDialog";
import { Messages } from "./Messages";
import { useShortcuts } from "./useShortcuts";
import { Workspace } from "./Workspace";

export type Theme = "auto" | "light" | "dark";

export interface AppOptions {
  /** Shown in place of the top bar and the workspace. */
  body?: ComponentChildren;
  theme?: Theme;
  /** Shown in the top bar, before its menu. */
  extras?: ComponentChildren;
  menuItems?: MenuItem[];
  /** The app has the window to itself, so it hears pastes and keys anywhere in it. */
  fullPage?: boolean;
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
