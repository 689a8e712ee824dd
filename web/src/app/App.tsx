import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useWorkbench } from "../state";
import type { MenuItem } from "../ui";
import { Header } from "./Header";
import { IntakeDialog } from "./IntakeDialog";
import { Messages } from "./Messages";
import { Part, type PartName, parts } from "./parts";
import { useShortcuts } from "./useShortcuts";
import { Workspace } from "./Workspace";

export type Theme = "auto" | "light" | "dark";

export interface AppOptions {
  /** The whole workbench (default), or one part of it. */
  view?: "workbench" | PartName;
  theme?: Theme;
  /** Shown in the top bar, before its menu. */
  extras?: ComponentChildren;
  menuItems?: MenuItem[];
  /** The app has the window to itself, so it hears pastes and keys anywhere in it. */
  fullPage?: boolean;
}

export function App({ view = "workbench", theme = "auto", fullPage = false, extras, menuItems }: AppOptions) {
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
      {view === "workbench" ? (
        <>
          <Header fullPage={fullPage} extras={extras} menuItems={menuItems} />
          <Workspace fullPage={fullPage} />
        </>
      ) : (
        <Alone name={view} fullPage={fullPage} />
      )}
      {dragging && <div class="drop-target">Drop the file to open it</div>}
      <IntakeDialog />
      <Messages />
    </div>
  );
}

function Alone({ name, fullPage }: { name: PartName; fullPage: boolean }) {
  const Tag = fullPage ? "main" : "div";
  const isTab = name !== "table" && name !== "tree";
  return (
    <Tag class={`card alone ${isTab ? "scrolls" : ""}`} data-part={name}>
      {fullPage && <h1 class="sr-only">{parts[name].label}</h1>}
      <Part name={name} />
    </Tag>
  );
}
