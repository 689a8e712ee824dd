/** A static host on a free local port. */

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Set SITE_DIR to test a build other than dist/site. */
export const siteFolder = process.env.SITE_DIR ?? fileURLToPath(new URL("../../dist/site", import.meta.url));

// No charset is sent, as by the plainest hosts.
const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export interface Host {
  url: string;
  /** Every path and query that was asked for. */
  asked: string[];
  close(): void;
}

/** Serves what `read` gives for each name under `path`, with no header but its type. */
export async function serve(
  path: string,
  read: (name: string) => string | Buffer | undefined,
): Promise<Host> {
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url);
    const { pathname } = new URL(url, "http://host");
    const name = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) ? read(name) : undefined;
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": types[extname(name)] ?? "text/plain",
    });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  return { url, asked, close: () => server.close().closeAllConnections() };
}

export function serveFolder(folder: string, path: string): Promise<Host> {
  return serve(path, (name) => {
    try {
      return readFileSync(join(folder, name));
    } catch {
      return undefined;
    }
  });
}

/** Playwright's global setup: serves the site for the whole run, unless SITE_URL names one that is served already. */
export default async function serveSite(): Promise<(() => void) | undefined> {
  if (process.env.SITE_URL) return undefined;
  const host = await serveFolder(siteFolder, "/");
  process.env.SITE_URL = host.url;
  return host.close;
}
