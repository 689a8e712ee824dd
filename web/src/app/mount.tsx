import { render } from "preact";
import { type Workbench, WorkbenchContext } from "../state";
import { App, type AppOptions } from "./App";

const styles = import.meta.glob<string>("../**/*.css", { query: "?inline", eager: true, import: "default" });

/** Adopted rather than linked, so that it works in a shadow root and under a strict content security policy. */
let styleSheet: CSSStyleSheet | undefined;

/** Shows a workbench in `root`, which it fills, and returns a function that takes it away again. */
export function mount(
  root: Element | ShadowRoot,
  workbench: Workbench,
  options: AppOptions = {},
): () => void {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(Object.values(styles).join("\n"));
  }
  const scope = root.getRootNode() as Document | ShadowRoot;
  if (!scope.adoptedStyleSheets.includes(styleSheet)) scope.adoptedStyleSheets.push(styleSheet);

  render(
    <WorkbenchContext.Provider value={workbench}>
      <App {...options} />
    </WorkbenchContext.Provider>,
    root,
  );
  return () => render(null, root);
}
