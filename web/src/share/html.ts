/** The HTML around the bundle. The build writes the site's pages with it, and the app writes a saved page. */

export const STUDY_ID = "roughcut-study";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='%236a5ae0'%3E%3Cpath d='M8 2h9l5 6-.6 2.2L1.6 13 3 6zM2.4 15.6l18.4-2.6L18 20l-8 2.5z'/%3E%3C/svg%3E";
const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => entities[mark]);
}

/** Each with a space before it. Those without a value are left out. */
export function attributes(values: Record<string, string | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeHtml(value)}"`))
    .join("");
}

/** What every page's head starts with. Its policy lets the page load its own files and connect to nothing. */
export function head(own: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval'`,
    `style-src ${own}`,
    "worker-src blob:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="${ICON}">`;
}

function page(own: string, title: string, scripts: string): string {
  return `<!doctype html>
<html lang="en">
<head>
${head(own)}
<meta name="description" content="Rough-set decision analysis that runs wholly in your browser.">
<title>${escapeHtml(title)}</title>
</head>
<body>
<noscript>Roughcut needs JavaScript. It runs on this device, and sends nothing anywhere.</noscript>
${scripts}
</body>
</html>
`;
}

export function hostedPage(src: string): string {
  return page(
    "'self'",
    "Roughcut",
    `<script data-page data-lessons="lessons/index.html" src="${src}"></script>`,
  );
}

export interface SavedStudy {
  title: string;
  /** A project file's text. */
  text: string;
  choices: Record<string, string | undefined>;
}

/** The whole app in one file. `bundle` must be safe inside a script element, as the build leaves it. */
export function singleFile(bundle: string, nonce: string, study?: SavedStudy): string {
  const own = `'nonce-${nonce}'`;
  const script = `<script data-page nonce="${nonce}">${bundle}</script>`;
  if (!study) return page(own, "Roughcut", script);
  const tag = `<script${attributes({ type: "application/json", id: STUDY_ID, ...study.choices })}>`;
  const text = study.text.replaceAll("<", "\\u003c");
  return page(own, `${study.title} · Roughcut`, `${tag}${text}</script>\n${script}`);
}
