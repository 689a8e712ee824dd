/** The notices of everything that a bundle holds: Roughcut itself, the engine's runtime, and libraries. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const read = (path: string | URL): string => readFileSync(path, "utf8").replaceAll("\r", "").trim();

const RUNTIME = `The WebAssembly engine is built with Emscripten, and holds parts of its runtime:
Emscripten, Copyright (c) 2010-2014 Emscripten authors, under the MIT licence, whose terms are given above;
musl, Copyright (c) 2005-2020 Rich Felker, et al., under the MIT licence;
libc++, libc++abi and compiler-rt of the LLVM Project, under the Apache License 2.0 with LLVM Exceptions.
It also holds parts of Eigen, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Eigen's source is at https://gitlab.com/libeigen/eigen.`;

function libraryNotice(folder: string): string {
  const { name, version } = JSON.parse(read(join(folder, "package.json")));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but ships no licence file to quote.`);
  return `${name} ${version}\n\n${read(join(folder, file))}`;
}

export interface Notices {
  /** Notes the libraries of a build, such as a worker's. */
  collect: Plugin;
  /** Notes them too, and ends each script with the notices. */
  append: Plugin;
  /** The notices of all that has been noted, and then the `others`. */
  text(...others: string[]): string;
}

export const asComment = (text: string): string => `\n/*!\n${text.replaceAll("*/", "* /")}*/`;

export function notices(): Notices {
  const folders = new Set<string>();
  function renderChunk(_: string, { moduleIds }: { moduleIds: string[] }): undefined {
    for (const id of moduleIds) {
      const folder = id.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
      if (folder) folders.add(folder);
    }
  }
  const text = (...others: string[]): string =>
    `${[
      `Roughcut\n\n${read(new URL("../LICENSE", import.meta.url))}`,
      RUNTIME,
      ...[...folders].sort().map(libraryNotice),
      ...others,
      read(new URL("toolchain/apache-2.0.txt", import.meta.url)),
    ].join("\n\n----------\n\n")}\n`;
  return {
    text,
    collect: { name: "roughcut-collect-notices", renderChunk },
    append: {
      name: "roughcut-append-notices",
      renderChunk,
      generateBundle(_, output) {
        for (const chunk of Object.values(output))
          if (chunk.type === "chunk") chunk.code += asComment(text());
      },
    },
  };
}
