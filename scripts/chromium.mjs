import fs from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { node, run } from './run.mjs';

// The headless shell comes first, since it has no window of its own to draw.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  if (process.env.HEXPUZZLE_CHROMIUM) return process.env.HEXPUZZLE_CHROMIUM;
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return onPath ?? (fs.existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined);
}

export function installChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'], { env });
  } else {
    node(['node_modules/@playwright/test/cli.js', 'install', 'chromium', '--no-shell']);
  }
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
