/** The notices of everything that the bundle holds: Roughcut itself, libraries, and the examples' data. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "./src/examples/catalogue.ts";

const read = (path: string | URL): string => readFileSync(path, "utf8").replaceAll("\r", "").trim();

const RUNTIME = `The WebAssembly engine is built with Emscripten, and holds parts of its runtime:
Emscripten, Copyright (c) 2010-2014 Emscripten authors, under the MIT licence, whose terms are given above;
musl, Copyright (c) 2005-2020 Rich Felker, et al., under the MIT licence;
libc++, libc++abi and compiler-rt of the LLVM Project, under the Apache License 2.0 with LLVM Exceptions.`;

function libraryNotice(folder: string): string {
  const { name, version } = JSON.parse(read(join(folder, "package.json")));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but ships no licence file to quote.`);
  return `${name} ${version}\n\n${read(join(folder, file))}`;
}

/** `modules` are the paths of the bundled source files. */
export function notices(modules: Iterable<string>): string {
  const folders = [...modules].flatMap(
    (id) => id.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const credits = catalogue.flatMap(({ title, about }) => (about?.credit ? `${title}: ${about.credit}` : []));
  return `${[
    `Roughcut\n\n${read(new URL("../LICENSE", import.meta.url))}`,
    RUNTIME,
    ...[...new Set(folders)].sort().map(libraryNotice),
    `The examples' data\n\n${credits.join("\n\n")}`,
  ].join("\n\n----------\n\n")}\n`;
}
