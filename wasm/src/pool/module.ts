import packed from "#wasm";
import { RoughcutError } from "../api/error";
import { unpack } from "./unpack";

let compiling: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(unpack(packed));
  } catch {
    throw new RoughcutError(
      "unsupported",
      "Roughcut cannot run here: it needs WebAssembly with SIMD and exceptions. Use a browser from 2024 or later, " +
        "and a page whose security policy allows WebAssembly.",
    );
  }
}

/** The core, compiled once and shared by every worker. */
export function coreModule(): Promise<WebAssembly.Module> {
  compiling ??= compile();
  return compiling;
}
