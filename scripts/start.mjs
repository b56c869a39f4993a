import './build.mjs';
import path from 'node:path';
import { node, ROOT, run } from './run.mjs';
import { SCRATCH, SCRATCH_SAMPLES } from './scratch.mjs';
import { startServer } from './vscode-server.mjs';

const { default: which } = await import('which');
const desktop = which.sync('code', { nothrow: true });

if (desktop) {
  // On Windows `code` is a batch file, which only a shell can run.
  const shell = process.platform === 'win32';
  const quote = (text) => (shell ? `"${text}"` : text);
  run(quote(desktop), ['--new-window', `--extensionDevelopmentPath=${ROOT}`, SCRATCH_SAMPLES].map(quote), { shell });
} else {
  node(['scripts/package.mjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const server = await startServer({
    data: path.join(SCRATCH, 'profile'),
    vsix: path.join(ROOT, 'hexpuzzle.vsix'),
    port: process.env.PORT,
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, server.stop);
  console.log(`\nHexpuzzle is running. Open this address, and press Ctrl+C to stop:\n\n  ${server.addressOf(SCRATCH_SAMPLES)}\n`);
  await server.exited;
}
