import { RoughcutError } from "../api/error";
import { checkLimit } from "../api/limits";

/** Refuses a text or file that is too large. Call it before the data is copied to a worker. */
export function checkData(data: unknown): void {
  if (typeof data !== "string" && !(data instanceof Uint8Array)) {
    throw new RoughcutError("bad-option", "Give the table as text, or as a file's bytes in a Uint8Array.");
  }
  checkLimit("fileBytes", data.length, "The file", "Use a sample of its rows.");
}
