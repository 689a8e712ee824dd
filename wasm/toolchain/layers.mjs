/** Holds the layers: web uses the engine only through its package, and no folders or files depend on each other. */

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { root, stop } from "./shell.mjs";

const trees = ["core", "wasm/bindings", "wasm/src", "web/src"];
const IMPORT = /^#include "(.+)"|(?:from|import) "(\.[^"?]*)["?]/gm;

/**
 * Each source file with the paths that it imports.
 * @returns {[file: string, imported: string][]}
 */
function imports() {
  return trees.flatMap((tree) =>
    readdirSync(join(root, tree), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.([ch]pp|tsx?)$/.test(name))
      .map((name) => posix.join(tree, ...name.split(sep)))
      .flatMap((file) =>
        Array.from(readFileSync(join(root, file), "utf8").matchAll(IMPORT), ([, included, relative]) => {
          /** @type {[string, string]} */
          const edge = [file, included ?? posix.join(posix.dirname(file), relative)];
          return edge;
        }),
      ),
  );
}

/** @type {(path: string) => string} */
const treeOf = (path) => trees.find((tree) => path.startsWith(`${tree}/`)) ?? path;

/**
 * The folder just under its tree that holds a path, or the file itself if it lies in none.
 * @param {string} path
 * @returns {string}
 */
function layerOf(path) {
  const tree = treeOf(path);
  return `${tree}/${path.slice(tree.length + 1).split(/[/.]/)[0]}`;
}

/**
 * For each cycle that is found, the imports that make it.
 * @param {[string, string][]} edges
 * @param {(path: string) => string} nodeOf
 * @returns {string[]}
 */
function cycles(edges, nodeOf) {
  /** @type {Map<string, Map<string, string>>} */
  const graph = new Map();
  for (const [file, imported] of edges) {
    const [from, to] = [nodeOf(file), nodeOf(imported)];
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} uses ${imported}`));
  }
  const finished = new Set();
  /** @type {(path: string[]) => string[]} */
  const search = (path) => {
    const node = path[path.length - 1];
    if (finished.has(node)) return [];
    const loop = path.slice(path.indexOf(node));
    if (loop.length > 1)
      return [
        loop
          .slice(1)
          .map((to, at) => graph.get(loop[at])?.get(to))
          .join(";\n  "),
      ];
    const found = [...(graph.get(node)?.keys() ?? [])].flatMap((next) => search([...path, next]));
    finished.add(node);
    return found;
  };
  return [...graph.keys()].flatMap((node) => search([node]));
}

/** @returns {void} */
export function checkLayers() {
  const edges = imports();
  const crossing = edges.filter(
    ([file, imported]) =>
      treeOf(file) !== treeOf(imported) && !(treeOf(file) === "wasm/bindings" && treeOf(imported) === "core"),
  );
  const faults = [
    ...crossing.map(([file, imported]) => `${file} may not use ${imported}`),
    ...cycles(edges, layerOf),
    ...cycles(edges, (path) => path.replace(/(\/index)?\.tsx?$/, "")),
  ];
  if (faults.length > 0) stop(`These imports break the layers:\n\n${[...new Set(faults)].join("\n\n")}`);
}
