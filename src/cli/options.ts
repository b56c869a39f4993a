import { InvalidArgumentError, Option } from 'commander';
import { parseInteger, parseNumber } from '../board/number-text';
import { LARGEST_SEED } from '../board/random';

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

export const exitWith =
  <Arguments extends unknown[]>(action: (...parameters: Arguments) => number | Promise<number>) =>
  async (...parameters: Arguments): Promise<void> => {
    process.exitCode = await action(...parameters);
  };

export const jsonOption = (): Option => new Option('--json', 'print JSON');

export const seedOption = (): Option =>
  new Option('--seed <n>', "the run's seed, for random tiles with useSeed: false").argParser(integer(0, LARGEST_SEED));
