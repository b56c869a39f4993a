import { once } from 'node:events';
import picocolors from 'picocolors';

export const EXIT = { ok: 0, failed: 1, invalid: 2 } as const;

/** A fault in the call or in an input, which is reported in one line. */
export class UsageError extends Error {}

export const colours = picocolors.createColors(process.stdout.isTTY === true && !process.env.NO_COLOR);

/** Users' text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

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
