import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { ROOT } from '../../scripts/run.mjs';

/** Serves the built extension as github.dev's CDN does: its files can be fetched, but its folders cannot be listed. */
export async function serveExtension(page) {
  const served = [];
  const server = http.createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const isShipped = /^\/(package\.json$|(dist|docs|media|samples)\/)/.test(pathname);
    const content = isShipped && (await fs.readFile(path.join(ROOT, pathname)).catch(() => undefined));
    if (content) served.push(pathname);
    response.writeHead(content ? 200 : 404, { 'Access-Control-Allow-Origin': '*' }).end(content || undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // VS Code's page fetches from other origins only by HTTPS, for which a test has no certificate.
  const address = `https://127.0.0.1:${server.address().port}`;
  await page.context().route(`${address}/**`, async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace('https:', 'http:') }) });
  });
  return { address, served, stop: () => server.close() };
}
