export { readProject as parseDoc, writeProject as serialiseDoc } from "roughcut";

export const PROJECT_EXTENSION = "roughcut.json";
