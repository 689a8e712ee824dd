import createCore, { type MainModule } from "#core";
import { RoughcutError } from "../api/error";

/** The functions of wasm/bindings. Their types are generated from the C++. */
export type Core = MainModule;

/** Starts the core, with every function made to throw the failure that it leaves behind. */
export async function startCore(
  module: WebAssembly.Module,
  onProgress: (share: number) => void,
): Promise<Core> {
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    ready: (instance: WebAssembly.Instance) => void,
  ): void => ready(new WebAssembly.Instance(module, imports));
  const core = await createCore({ instantiateWasm });
  core.listen(onProgress);
  const checked =
    (exposed: (...args: unknown[]) => unknown) =>
    (...args: unknown[]): unknown => {
      const result = exposed(...args);
      const { code, message } = core.takeFailure();
      if (code) throw new RoughcutError(String(code), String(message));
      return result;
    };
  const entries = Object.entries(core).map(([name, member]) => [
    name,
    name === "Handle" ? member : checked(member),
  ]);
  return Object.fromEntries(entries);
}
