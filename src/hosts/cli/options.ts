import { existsSync, realpathSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { LARGEST_SEED } from '../../base';
import { parseInteger, parseNumber } from '../../model';
import { isStream } from '../node/write-file';

export const integer =
  (least: number, most: number) =>
  (text: string): number => {
    const value = parseInteger(text, least, most);
    if (typeof value === 'string') throw new InvalidArgumentError(value);
    return value;
  };

export function seconds(text: string): number {
  const value = parseNumber(text);
  if (typeof value === 'string' || !(value > 0)) throw new InvalidArgumentError('Give a number of seconds above 0.');
  return value;
}

type Action = (...parameters: never[]) => number | void | Promise<number | void>;

/** A command's code is loaded only when it runs, so that none pays for the others at start-up. It gives the exit status. */
export const action =
  <Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, Action>>) =>
  async (...parameters: unknown[]): Promise<void> => {
    process.exitCode = (await (await load())[name](...(parameters as never[]))) ?? undefined;
  };

export const jsonOption = (): Option => new Option('--json', 'print JSON');

export const seedOption = (): Option =>
  new Option('--seed <n>', "the run's seed, for random tiles with useSeed: false").argParser(integer(0, LARGEST_SEED));

/** Checks the name of a report. If the user left it out, the first puzzle file would be taken for it and overwritten. */
export function reportFile(name: string): string {
  const names = existsSync(name) && !isStream(name) ? [name, realpathSync.native(name)] : [name];
  if (names.some((each) => /\.(hex|grid)puzzle$/i.test(each)))
    throw new InvalidArgumentError('That would replace a puzzle file.');
  return name;
}
