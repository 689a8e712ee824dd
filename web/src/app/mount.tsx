import { render } from "preact";
import { type Workbench, WorkbenchContext } from "../state";
import { App, type AppOptions } from "./App";

const styles = import.meta.glob<string>(["../**/*.css", "!../exercises/**"], {
  query: "?inline",
  eager: true,
  import: "default",
});

/** Adopted rather than linked, so that it works in a shadow root and under a strict content security policy. */
let styleSheet: CSSStyleSheet | undefined;

/** Shows a workbench in `root`, which it fills, and returns a function that takes it away again. */
export function mount(
  root: Element | ShadowRoot,
  workbench: Workbench,
  options: AppOptions = {},
): () => void {
  // The newest feature that the page needs. A browser that has it has the others, those of WebAssembly too.
  if (!CSS.supports("color", "light-dark(red, red)")) {
    render(<p role="alert">Roughcut cannot run in this browser. Open it in one from 2024 or later.</p>, root);
    return () => render(null, root);
  }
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
