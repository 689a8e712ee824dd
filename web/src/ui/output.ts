import type { Workbench } from "../state";

/** A file name made from a title, as in `hiring-ranking.csv`. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["roughcut"];
  return `${words.join("-").slice(0, 80)}.${extension}`;
}

/** Saves a file. A host can block that without a word, so a text is also offered on screen. */
export function download(
  workbench: Workbench,
  fileName: string,
  data: string | Uint8Array | Blob,
  type = "",
): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data as BlobPart], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const action =
    typeof data === "string"
      ? { label: "Show as text", run: () => show(workbench, fileName, data) }
      : undefined;
  workbench.say(`Downloading ${fileName}.`, { action });
}

/** Copies a text, or shows it to be copied by hand where the clipboard is blocked. */
export async function copy(workbench: Workbench, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    workbench.say("Copied.");
  } catch {
    show(workbench, "Copy this text", text);
  }
}

function show(workbench: Workbench, title: string, text: string): void {
  workbench.shownText.value = { title, text };
}
