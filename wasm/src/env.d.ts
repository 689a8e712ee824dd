/** The core's WebAssembly, packed. See wasm/vite.plugin.ts. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}

/** The worker's script, packed likewise. */
declare module "#worker" {
  const packed: string;
  export default packed;
}
