import { decompress } from "fzstd";

/** The bytes that the build packed with Zstandard and wrote in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return decompress(bytes) as Uint8Array<ArrayBuffer>;
}
