import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { node, npm } from './run.mjs';

// VS Code's server build comes inside the code-server package. It is large, so all clones share one copy.
// Version 4.N holds VS Code 1.N.
const PACKAGE_VERSION = process.env.HEXPUZZLE_CODE_SERVER || '4.100.3';
const HOME = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'hexpuzzle',
  `code-server-${PACKAGE_VERSION}`,
);
const VSCODE = path.join('node_modules', 'code-server', 'lib', 'vscode');
const MAIN = path.join(HOME, VSCODE, 'out', 'server-main.js');
const ENVIRONMENT = { ...process.env, EXTENSIONS_GALLERY: '{}' };

/** Installs beside its final place and then renames, so that an interrupted install is never taken for a whole one. */
export function installServer() {
  if (fs.existsSync(MAIN)) return;
  console.log('Installing the server build of VS Code…');
  fs.mkdirSync(path.dirname(HOME), { recursive: true });
  const draft = fs.mkdtempSync(`${HOME}-`);
  fs.writeFileSync(path.join(draft, 'package.json'), '{}');
  npm(['install', `code-server@${PACKAGE_VERSION}`, '--ignore-scripts'], { cwd: draft });
  for (const folder of [VSCODE, path.join(VSCODE, 'extensions')])
    npm(['install', '--omit=dev', '--ignore-scripts'], { cwd: path.join(draft, folder) });
  fs.rmSync(HOME, { recursive: true, force: true });
  fs.renameSync(draft, HOME);
}

/** Gives the options that leave VS Code with only these built-in extensions: names of its own, or the paths of others. */
function keepBuiltIns(names, folder) {
  fs.mkdirSync(folder);
  for (const name of names)
    fs.symlinkSync(path.resolve(HOME, VSCODE, 'extensions', name), path.join(folder, path.basename(name)), 'junction');
  return ['--builtin-extensions-dir', folder];
}

function endWithChildren(pid) {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid);
}

/** On Windows, `/C:/…`. */
const uriPath = (file) => file.replaceAll(path.sep, '/').replace(/^\/?/, '/');

/** Starts VS Code on loopback, behind a token, with any VSIX installed in the profile at `data`. */
export async function startServer({ data, vsix, settings = {}, port = 0, asksForTrust = false, builtIns }) {
  installServer();
  const profile = ['--server-data-dir', data, '--user-data-dir', data, '--extensions-dir', path.join(data, 'extensions')];
  fs.rmSync(path.join(data, 'extensions'), { recursive: true, force: true });
  fs.mkdirSync(path.join(data, 'User'), { recursive: true });
  const settingsFile = path.join(data, 'User', 'settings.json');
  if (!fs.existsSync(settingsFile))
    fs.writeFileSync(settingsFile, JSON.stringify({ 'workbench.startupEditor': 'none', ...settings }, null, 2));
  if (builtIns) profile.push(...keepBuiltIns(builtIns, path.join(data, 'built-in')));
  if (vsix) node([MAIN, ...profile, '--install-extension', vsix], { env: ENVIRONMENT, stdio: 'ignore' });

  // In a file, since other users of the machine can read a command line.
  const [token, tokenFile] = [randomUUID(), path.join(data, 'token')];
  fs.writeFileSync(tokenFile, token, { mode: 0o600 });
  const options = [
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--connection-token-file',
    tokenFile,
    '--accept-server-license-terms',
    '--telemetry-level',
    'off',
    ...(asksForTrust ? [] : ['--disable-workspace-trust']),
  ];
  // A process group of its own, so that stopping it also stops its extension hosts.
  const server = spawn(process.execPath, [MAIN, ...options, ...profile], {
    env: ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
  });
  const exited = once(server, 'exit');
  const stop = async () => {
    if (server.exitCode === null && server.signalCode === null) endWithChildren(server.pid);
    await exited;
  };

  let log = '';
  const boundPort = await new Promise((resolve, reject) => {
    const listen = (chunk) => {
      log = (log + chunk).slice(-4000);
      const [, found] = /Web UI available at \S+:(\d+)/.exec(log) ?? [];
      if (found) resolve(found);
    };
    server.stdout.on('data', listen);
    server.stderr.on('data', listen);
    exited.then(() => reject(new Error(`The VS Code server stopped:\n${log}`)), reject);
  });

  const authority = `localhost:${boundPort}`;
  const remoteUri = (file) => `vscode-remote://${authority}${uriPath(file)}`;
  const addressOf = (folder, payload) =>
    `http://${authority}/?${new URLSearchParams({ tkn: token, ...(folder && { folder: uriPath(folder) }), ...(payload && { payload: JSON.stringify(payload) }) })}`;
  return { addressOf, remoteUri, stop, exited };
}
