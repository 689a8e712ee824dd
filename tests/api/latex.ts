import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { findProgram } from "../../wasm/toolchain/shell.mjs";

export const hasLatex = !!findProgram("pdflatex") && !!findProgram("pdftotext");

/** Compiles a document, which must have no error, lost character or line more than a point too long. */
export function compiled(source: string): { pages: number; text: string } {
  const cwd = mkdtempSync(join(tmpdir(), "roughcut-latex-"));
  try {
    writeFileSync(join(cwd, "report.tex"), source);
    const flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"];
    const { status, stdout } = spawnSync("pdflatex", [...flags, "report.tex"], { cwd, encoding: "utf8" });
    expect(status, stdout.slice(-1500)).toBe(0);
    expect(stdout.match(/Overfull \\[hv]box \((?!0\.).*|Missing character.*/g)).toBeNull();
    const text = spawnSync("pdftotext", ["-layout", "report.pdf", "-"], { cwd, encoding: "utf8" }).stdout;
    return { pages: text.split("\f").length - 1, text };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
