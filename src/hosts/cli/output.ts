import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createSpinner } from 'nanospinner';
import picocolors from 'picocolors';
import { isStream, standardStreamAt, whyNotWritten, writeText } from '../node/write-file';

export const EXIT = { ok: 0, failed: 1, invalid: 2 } as const;

/** A fault in the call or in an input, which is reported in one line. */
export class UsageError extends Error {}

export const colours = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** A reader such as `head` may close the pipe early, which is no fault. */
const isClosedPipe = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'EPIPE';

let outputLost = false;
export const isOutputLost = (): boolean => outputLost;

/** When nothing can be printed any more, the command still comes to its verdict, and only then exits. */
export function guardOutput(finished: Promise<unknown>): void {
  process.stdout.on('error', (error) => {
    if (outputLost) return;
    outputLost = true;
    if (!isClosedPipe(error)) console.error(`hexpuzzle: Cannot write the output: ${whyNotWritten(error)}.`);
    void finished.then(() => process.exit(isClosedPipe(error) ? process.exitCode : EXIT.invalid));
  });
  // An error on standard error cannot be reported anywhere.
  process.stderr.on('error', () => undefined);
}

export function printLine(line = ''): void {
  if (!outputLost) process.stdout.write(`${line}\n`);
}

/** JSON has no NaN, so NA prints as null. */
export const printJson = (value: unknown): void => printLine(JSON.stringify(value));

async function print(text: string): Promise<void> {
  // An error ends the wait, and `guardOutput` deals with it.
  if (!outputLost && !process.stdout.write(text)) await once(process.stdout, 'drain').catch(() => undefined);
}

/** Writes as fast as the reader reads, so that memory stays flat, and stops when the reader has gone. */
export async function printAll(chunks: Iterable<string>): Promise<void> {
  let pending = '';
  for (const chunk of chunks) {
    pending += chunk;
    if (pending.length < 65_536) continue;
    await print(pending);
    if (outputLost) return;
    pending = '';
  }
  await print(pending);
}

/** If the file went to standard output, anything else printed there would become part of it. */
export function tellAfterWriting(file: string | undefined, text: string): void {
  if (file && standardStreamAt(file) === process.stdout) console.error(text);
  else printLine(text);
}

/** The folder to which the paths in an output are relative. For output that is printed or piped, that is the working folder. */
export const folderOf = (file: string | undefined): string => (file && !isStream(file) ? path.dirname(file) : '.');

/** Stops a command from overwriting a file that may hold someone's work. */
export function refuseToReplace(file: string | undefined, force: boolean | undefined): void {
  if (file && !force && existsSync(file) && !isStream(file))
    throw new UsageError(`${file} exists already. Give another name, or --force.`);
}

export async function writeOutput(file: string, text: string): Promise<void> {
  const stream = standardStreamAt(file);
  try {
    if (stream) stream.write(text);
    else await writeText(file, text);
  } catch (error) {
    if (!isClosedPipe(error)) throw new UsageError(`Cannot write ${file}: ${whyNotWritten(error)}.`, { cause: error });
  }
}

/** A line on a terminal that tells how far long work has come. It appears when first shown. */
export function progressLine(): { show(text: string): void; end(): void } {
  let spinner: ReturnType<typeof createSpinner> | undefined;
  return {
    show: (text) => {
      if (!process.stderr.isTTY) return;
      spinner ??= createSpinner('', { stream: process.stderr }).start();
      spinner.update({ text });
    },
    end: () => {
      spinner?.clear().stop({ text: '', mark: '' });
    },
  };
}
