/**
 * Holds nothing from a puzzle, which arrives later as data. The bundles are written into the page: that spares a round
 * trip for each, and in a browser VS Code fails to serve them to one of two pages that open together.
 */
export async function pageHtml(bundle: string, hasWorker: boolean, read: (name: string) => Promise<string>): Promise<string> {
  const [style, script, toolkit, worker] = await Promise.all([
    read(`${bundle}.css`),
    read(`${bundle}.js`),
    read('toolkit.js'),
    hasWorker && read(`${bundle}-worker.js`),
  ]);
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'${worker ? '; worker-src blob:' : ''}`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta property="csp-nonce" content="${nonce}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hexpuzzle ${bundle}</title>
<style nonce="${nonce}">${style}</style>
</head>
<body>
<div id="root"></div>
<script id="toolkit" type="text/plain" nonce="${nonce}">${toolkit}</script>
${worker ? `<script id="worker" type="text/plain">${worker}</script>` : ''}
<script nonce="${nonce}">${script}
//# sourceURL=${bundle}.js
</script>
</body>
</html>`;
}
