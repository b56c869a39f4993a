import { fstatSync, lstatSync, statSync, type BigIntStats } from 'node:fs';
import { access, constants, mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';

const WRITE_BITS = 0o222n;

/** Gives nothing if the path cannot be looked at. The write that follows will report the cause. */
function statsOf(file: string, look = statSync): BigIntStats | undefined {
  try {
    return look(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/**
 * The standard stream that a path such as `/dev/stdout` names. It must not be reopened: that fails for a socket, and empties
 * a log file.
 */
export function standardStreamAt(file: string): NodeJS.WriteStream | undefined {
  const target = statsOf(file);
  return [process.stdout, process.stderr].find(({ fd }) => {
    const { dev, ino } = fstatSync(fd, { bigint: true });
    return ino !== 0n && ino === target?.ino && dev === target.dev;
  });
}

/** True of a pipe, a device or a standard stream: it holds no one's work, and has no folder to speak of. */
export function isStream(file: string): boolean {
  const stats = statsOf(file);
  return !!stats && !stats.isDirectory() && (!stats.isFile() || !!standardStreamAt(file));
}

/** A plain file is replaced whole or not at all. Anything that replacing would destroy, or cut off from its other names, is written in place. */
export async function writeText(file: string, text: string): Promise<void> {
  const stats = statsOf(file);
  if (stats?.isFile()) {
    // Refuse a read-only file here, since the system would let root write to it, and anyone replace it.
    if ((stats.mode & WRITE_BITS) === 0n) throw new Error('it is read-only');
    await access(file, constants.W_OK);
  }
  const isNew = !statsOf(file, lstatSync);
  if (isNew) await mkdir(path.dirname(file), { recursive: true });
  // Loaded only here, since most commands write no file.
  const { default: writeFileAtomic } = await import('write-file-atomic');
  if (isNew || (stats?.isFile() && stats.nlink === 1n)) await writeFileAtomic(file, text);
  else await writeFile(file, text);
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
  ELOOP: 'its symbolic links go round in a circle',
  ENOSPC: 'there is no space left',
  EROFS: 'its file system is read-only',
};

/** Completes "Cannot write the file: …". */
export function whyNotWritten(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? (REASONS[code] ?? `the system reports ${code}`) : message;
}
