import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { createSpinner } from 'nanospinner';
import picocolors from 'picocolors';
import writeFileAtomic from 'write-file-atomic';

export const EXIT = { ok: 0, failed: 1, invalid: 2 } as const;

/** A fault in the call or in an input, which is reported in one line. */
export class UsageError extends Error {}

export const colours = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

export { printable } from '../board/words';

export const printLine = (line = ''): void => void process.stdout.write(`${line}\n`);

/** JSON has no NaN, so NA prints as null. */
export const printJson = (value: unknown): void => printLine(JSON.stringify(value));

/** Writes as fast as the reader reads, so that memory stays flat. */
export async function printAll(chunks: Iterable<string>): Promise<void> {
  let pending = '';
  for (const chunk of chunks) {
    pending += chunk;
    if (pending.length < 65_536) continue;
    if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
    pending = '';
  }
  process.stdout.write(pending);
}

/** For a file that may hold someone's work. */
export function refuseToReplace(file: string | undefined, force: boolean | undefined): void {
  if (file && !force && existsSync(file)) throw new UsageError(`${file} exists already. Give another name, or --force.`);
}

/** Whole or not at all, and with its folder. */
export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFileAtomic(file, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: the system reports ${(error as NodeJS.ErrnoException).code}.`, { cause: error });
  }
}

/** A line on a terminal that tells how far long work has come. It appears when first shown. */
export function progressLine(): { show(text: string): void; end(): void } {
  let spinner: ReturnType<typeof createSpinner> | undefined;
  return {
    show: (text) =>
      void (process.stderr.isTTY && (spinner ??= createSpinner('', { stream: process.stderr }).start()).update({ text })),
    end: () => void spinner?.clear().stop({ text: '', mark: '' }),
  };
}
