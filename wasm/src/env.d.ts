/** The core's WebAssembly, gzipped and in base64. See wasm/vite.plugin.ts. */
declare module "#wasm" {
  const packed: string;
  export default packed;
}
