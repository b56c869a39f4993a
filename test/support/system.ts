// What tests need from the system, on Linux, Windows and macOS alike.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { URI } from 'vscode-uri';

export const IS_WINDOWS = process.platform === 'win32';

/** Git for Windows knows this name too, but not `os.devNull`. */
export const WITHOUT_GIT_SETTINGS = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** Spelled as the product reports it: without macOS's link to /private, and on Windows with long names and a small drive letter. */
export const temporaryFolder = (prefix) =>
  URI.file(fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), prefix)))).fsPath;

/** Windows holds a folder for a moment after a program that ran in it has ended. */
export const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
