/** The three texts that Share offers. `address` is that of the app's page. */

import type { Choices } from "./choices";
import { attributes, escapeHtml } from "./html";

/** Scripts are all that the frame needs. The rest lets it save exports and open the full app. */
const SANDBOX = "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox";
const FRAME_STYLE = "border: 0; border-radius: 12px; box-shadow: 0 0 0 1px #8884";

/** The study goes last, so that a link that loses its end is known to be cut off. */
export function link(address: string, { data, ...rest }: Choices): string {
  const given = Object.entries({ ...rest, data }).filter((pair): pair is [string, string] => !!pair[1]);
  return `${address}#${new URLSearchParams(given)}`;
}

export function iframeSnippet(address: string, choices: Choices, title: string): string {
  const size = {
    width: "100%",
    height: choices.view === "workbench" || choices.exercise ? "640" : "450",
    style: FRAME_STYLE,
  };
  return `<iframe${attributes({ title, ...size, sandbox: SANDBOX, "data-external": "1", src: link(address, choices) })}></iframe>`;
}

export function elementSnippet(address: string, { data, ...rest }: Choices): string {
  const script = escapeHtml(new URL("roughcut.js", address).href);
  return `<script src="${script}"></script>\n<rough-cut${attributes({ ...rest, data })}></rough-cut>`;
}

/** This page's address, with nothing of the visit in it. */
export function ownAddress(): string {
  return location.href.replace(/[?#].*/, "");
}
