import type { Scripts } from '../script/scripts';

/** File access, passed in so that the same code runs in Node, the extension host and a worker. */
export interface Files {
  /** The id of the file at a path, with forward slashes, relative to another file. */
  readonly resolve: (from: string, path: string) => string;
  read(id: string): Promise<FileContent>;
  /** What a folder holds, or nothing if it cannot be read. A symbolic link does not count as a folder, so every walk ends. */
  readonly list: (folder: string) => Promise<readonly FolderEntry[]>;
  /** Without it, a puzzle that has a script loads but cannot be run. */
  readonly scripts?: Scripts;
  /** Takes the place of `resolve` for the puzzle of the solution that is loaded. Parts are still found by their paths. */
  readonly findPuzzle?: FindPuzzle;
}

/** Gives the id of the puzzle that a solution names by this path, or why it has none. */
export type FindPuzzle = (solution: string, path: string) => string | Unreadable | Promise<string | Unreadable>;

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** `Files.list` for a load whose problems nobody reads. Loading lists folders only to give advice on a misspelt path. */
export const listNothing: Files['list'] = () => Promise.resolve([]);

export interface Text {
  readonly text: string;
  /** The file's bytes are not UTF-8, so that saving this text could destroy them. */
  readonly isMalformed?: boolean;
  /** The path as the system spells it, if that is not the one asked for. Windows and macOS find a file in any letter case. */
  readonly realPath?: string;
}

export type FileContent = Text | Unreadable;

export interface Unreadable {
  readonly code: 'missing-file' | 'too-large';
  /** Completes "Cannot read the file: …". */
  readonly reason: string;
}

export const TOO_LARGE: Unreadable = { code: 'too-large', reason: 'it is larger than 2 MiB, the most that a puzzle file can be' };
export const NOT_FOUND: Unreadable = { code: 'missing-file', reason: 'it does not exist' };
export const NOT_A_FILE: Unreadable = { code: 'missing-file', reason: 'it is not a regular .hexpuzzle file' };
