/* eslint-disable @typescript-eslint/no-require-imports -- VS Code loads an extension as CommonJS */
const fs = require('node:fs');
const path = require('node:path');
const vscode = require('vscode');

/** Appends "KIND TIME VALUE" lines to a file beside the workspace folder. */
exports.activate = async () => {
  const log = path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, '..', 'probe.log');
  const note = (kind, value) => fs.appendFileSync(log, `${kind} ${Date.now()} ${value}\n`);
  // Let the rest of start-up pass.
  await new Promise((resolve) => setTimeout(resolve, 3000));
  let last = performance.now();
  await vscode.extensions.getExtension('hexpuzzle.hexpuzzle').activate();
  note('activation', performance.now() - last);

  vscode.workspace.onDidChangeTextDocument(() => note('text', 0));
  vscode.languages.onDidChangeDiagnostics(() => note('diagnostics', 0));
  last = performance.now();
  setInterval(() => {
    if (performance.now() - last > 5) note('block', performance.now() - last);
    last = performance.now();
  }, 2);
};
