import { pathName, type DataBreakpoint } from '../../run';
import { parseCell } from '../../text';

// An extension cannot add a data breakpoint to VS Code's list. So one that is set on the board, a watch, is listed there
// as a function breakpoint, whose name says what it watches: "value of 1,0/2,0 in parts/sum.hexpuzzle".

export type Watch = Pick<DataBreakpoint, 'path' | 'of'>;

export const watchName = ({ of, path }: Watch, fileName: string): string => `${of} of ${pathName(path)} in ${fileName}`;

export function readWatchName(name: string): (Watch & { readonly file: string }) | undefined {
  const [, of, cells = '', file] = /^(value|kept) of (\S+) in (.*)$/s.exec(name) ?? [];
  const path = cells.split('/').map(parseCell);
  if (file === undefined || !path.every((cell) => cell !== undefined)) return undefined;
  return { path, of: of === 'kept' ? of : 'value', file };
}

/** Gives nothing for a name of another form, or of another file. */
export function watchNamed(name: string, fileName: string): Watch | undefined {
  const watch = readWatchName(name);
  return watch?.file === fileName ? { path: watch.path, of: watch.of } : undefined;
}
