/* oxlint-disable typescript/no-require-imports -- VS Code loads an extension as CommonJS */
const fs = require('node:fs');
const path = require('node:path');
const vscode = require('vscode');

/** Appends "KIND TIME VALUE" lines to a file beside the workspace folder. */
exports.activate = async () => {
  const log = path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, '..', 'probe.log');
  const file = fs.openSync(log, 'a');
  const note = (kind, value) => void fs.writeSync(file, `${kind} ${Date.now()} ${value}\n`);
  vscode.window.registerCustomEditorProvider('probe.empty', {
    resolveCustomTextEditor(_document, { webview }) {
      webview.options = { enableScripts: true };
      webview.html = '<p id="empty">Empty</p><script>bench.painting()</script>';
    },
  });
  // Let the rest of start-up pass.
  await new Promise((resolve) => setTimeout(resolve, 3000));
  let last = performance.now();
  await vscode.extensions.getExtension('hexpuzzle.hexpuzzle').activate();
  note('activation', performance.now() - last);

  // VS Code's own event for diagnostics comes 50 ms after they are shown, so the probe looks for new ones itself.
  let awaited;
  vscode.workspace.onDidChangeTextDocument(({ document: { uri }, contentChanges }) => {
    if (contentChanges.length > 0) awaited = { uri, old: vscode.languages.getDiagnostics(uri)[0] };
  });
  last = performance.now();
  let usage = process.cpuUsage();
  setInterval(() => {
    // On a busy machine the host also waits for a core, which is no block of ours.
    const { user, system } = process.cpuUsage(usage);
    const block = Math.min(performance.now() - last, (user + system) / 1000);
    if (block > 5) note('block', block);
    usage = process.cpuUsage();
    if (awaited && vscode.languages.getDiagnostics(awaited.uri)[0] !== awaited.old) awaited = note('diagnostics', 0);
    last = performance.now();
  }, 2);
};
