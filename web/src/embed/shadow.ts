/** The element's shadow tree, which must hold its place in the page before the app is in it. */

// `all` stops what the page would hand down, bar what it uses to hide or to theme its content.
const STYLES = `
:host { display: block; box-sizing: border-box; width: 100%; }
:host([hidden]) { display: none; }
.stage { all: initial; display: block; height: 100%; direction: ltr; }
.stage { color-scheme: inherit; visibility: inherit; pointer-events: inherit; }
.stage:empty { min-height: 360px; border-radius: 12px; background: #8881; }
.stage:has(> [role="alert"]) { height: auto; }
.stage > .roughcut { overflow: clip; border: 1px solid var(--line); border-radius: 12px; }
.stage > .roughcut[data-theme="auto"] { color-scheme: inherit; }
.stage:has(> .roughcut) + slot { display: none; }
@media screen { .stage:empty + slot { display: none; } }
@media print { .stage:empty { display: none; } }`;

let styleSheet: CSSStyleSheet | undefined;

/** Returns the box to show the app in. The host's own children show when it fails, or is printed unstarted. */
export function attachStage(host: HTMLElement): HTMLElement {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(STYLES);
  }
  const shadow = host.attachShadow({ mode: "open" });
  const stage = document.createElement("div");
  stage.className = "stage";
  shadow.adoptedStyleSheets = [styleSheet];
  shadow.append(stage, document.createElement("slot"));
  // A slide deck or a book would take typing in a shadow root for its own shortcuts.
  for (const type of ["keydown", "keypress"])
    shadow.addEventListener(type, (event) => event.stopPropagation());
  return stage;
}
