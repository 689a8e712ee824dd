import { existsSync, readFileSync } from "node:fs";
import { open } from "roughcut";
import { onTestFinished } from "vitest";

const sharedFolder = new URL("../../../shared/", import.meta.url);

/** Public tables and their known answers may sit in ../shared. The tests that need them skip without it. */
export const hasShared = existsSync(new URL("expected.json", sharedFolder));
export const sharedBytes = (path) => new Uint8Array(readFileSync(new URL(path, sharedFolder)));
export const sharedText = (path) => readFileSync(new URL(path, sharedFolder), "utf8");
export const expected = hasShared ? JSON.parse(sharedText("expected.json")) : undefined;

/** Opens a study that closes when the test ends. */
export async function openStudy(table, options = {}) {
  const study = await open({ table, ...options });
  onTestFinished(() => study.close());
  return study;
}

/** Opens a public table with every column a nominal condition, but for the last. */
export function openNominal(name) {
  const text = sharedText(`data/${name}.csv`);
  const names = text.slice(0, text.indexOf("\n")).trim().split(",").slice(0, -1);
  return openStudy(text, {
    columns: Object.fromEntries(names.map((n) => [n, { role: "condition", type: "nominal" }])),
  });
}
