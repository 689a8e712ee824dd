/** A project file's text as a link carries it: `1.<length>.<zlib, in base64url>`. */

import { checkLimit, limits, RoughcutError } from "roughcut";

const VERSION = 1;
/** The longest packed study. Every current browser takes an address of this length. */
export const MAX_CHARACTERS = 64_000;
/** Input is inflated a piece at a time, so that a bomb is stopped at the limit and not after it. */
const PIECE_BYTES = 1024;
const CURE = "Ask for the link again, or for the study as a file.";

/** Gives nothing for a text too large for a link. */
export async function pack(text: string): Promise<string | undefined> {
  const plain = new Blob([text]);
  if (plain.size > limits.linkBytes) return undefined;
  const deflated = await new Response(
    plain.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  if (deflated.byteLength > (MAX_CHARACTERS * 3) / 4) return undefined;
  const body = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${VERSION}.${body.length}.${body}`;
}

async function inflate(body: string): Promise<string> {
  const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let at = 0;
  let size = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.subarray(at, at + PIECE_BYTES));
      else controller.close();
      at += PIECE_BYTES;
    },
  });
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      checkLimit("linkBytes", size, "The study in this link", "Ask for it as a file.");
      controller.enqueue(piece);
    },
  });
  const parts: Uint8Array[] = [];
  await pieces
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(capped)
    .pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
  return new Blob(parts as BlobPart[]).text();
}

const damaged = (): RoughcutError => new RoughcutError("damaged-link", `This link is damaged. ${CURE}`);

export function cutOff(how: string): RoughcutError {
  const message = `This link was cut off${how}, as some mail and chat programs do to long ones. ${CURE}`;
  return new RoughcutError("cut-link", message);
}

/** Spaces and line breaks inside, and anything after the end, are what mail programs add: both are passed over. */
export async function unpack(packed: string): Promise<string> {
  const text = packed.replace(/\s/g, "");
  if (/^(\d+(\.\d*)?)?$/.test(text)) throw cutOff("");
  const version = Number(text.match(/^(\d+)\./)?.[1]);
  if (version > VERSION) {
    throw new RoughcutError("newer-link", "A newer Roughcut made this link. Open it in the latest version.");
  }
  const [, digits, rest] = text.match(/^1\.(\d+)\.([\w-]*)/) ?? [];
  const length = Number(digits);
  if (rest === undefined || length > MAX_CHARACTERS) throw damaged();
  if (rest.length < length)
    throw cutOff(` (it lacks ${(length - rest.length).toLocaleString("en")} of its characters)`);
  return inflate(rest.slice(0, length)).catch((error) => {
    throw error instanceof RoughcutError ? error : damaged();
  });
}
