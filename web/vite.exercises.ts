/** Builds the script of the exercises, which borrows the engine from the main one. See src/exercises/engine.ts. */

import { fileURLToPath } from "node:url";
import { build, type ResolvedConfig } from "vite";

const path = (name: string): string => fileURLToPath(new URL(`src/exercises/${name}`, import.meta.url));

export async function exercisesScript({ build: { target, cssTarget } }: ResolvedConfig): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      modulePreload: false,
      target,
      cssTarget,
      rolldownOptions: {
        input: path("main.tsx"),
        external: [path("engine.ts")],
        output: { format: "iife", globals: () => "document.currentScript.engine" },
      },
    },
  });
  if (!("output" in built)) throw new Error("The exercises did not build to one script.");
  return `${built.output[0].code}/*! Part of Roughcut. Its notices, and Preact's, are in roughcut.js and licenses.txt. */\n`;
}
