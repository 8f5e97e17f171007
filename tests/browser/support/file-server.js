// A plain file server, as simple as the simplest static host: folders redirect, and nothing is rewritten.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `site.folder`, which may be changed while it runs, under `base` on a free loopback port.
 * `site.sent` lists each answered request's path and size. `dropsQuery` makes a redirect lose the query, as S3's does,
 * and `types` overrides media types by extension.
 */
export async function serveFolder(folder, { base = "/", brotli = false, dropsQuery = false, types = {} } = {}) {
  const site = { folder, sent: [] };
  const compressed = new Map();

  async function answer(request, response) {
    const { pathname, search } = new URL(request.url, site.url);
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    let file = join(site.folder, normalize(`/${pathname.slice(base.length)}`));
    const found = await stat(file).catch(() => null);
    if (found?.isDirectory()) {
      if (!pathname.endsWith("/")) return response.writeHead(301, { location: `${pathname}/${dropsQuery ? "" : search}` }).end();
      file = join(file, "index.html");
    }
    if (!found) {
      // A debug build has only its index.
      const hasNotFound = await stat(join(site.folder, "404.html")).catch(() => null);
      file = join(site.folder, hasNotFound ? "404.html" : "index.html");
    }
    let body = await readFile(file);
    if (brotli) {
      if (!compressed.has(file)) compressed.set(file, brotliCompressSync(body));
      body = compressed.get(file);
      response.setHeader("content-encoding", "br");
    }
    site.sent.push({ path: pathname, bytes: body.length });
    response.writeHead(found ? 200 : 404, { "content-type": { ...TYPES, ...types }[extname(file)] ?? "text/plain" }).end(body);
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.writeHead(404).end()));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  };
  return site;
}
