import { decompress } from "fzstd";
import packed from "#wasm";
import { RoughcutError } from "../api/error";

let compiling: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return await WebAssembly.compile(decompress(bytes) as Uint8Array<ArrayBuffer>);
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
