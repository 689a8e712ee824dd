/** The core's WebAssembly, packed by Zstandard and in base64. See wasm/vite.plugin.ts. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}

/** The source of Node's worker, as CommonJS. See wasm/vite.config.ts. */
declare module "#node-worker" {
  const source: string;
  export default source;
}
