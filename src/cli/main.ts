import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Cell } from '../board/hex';
import { parseInteger } from '../board/number-text';
import { SIZE_LIMITS } from '../board/size-limits';
import { parseCell } from '../format/read/spelling';
import { check } from './check';
import { addClassicCommands } from './classic-commands';
import { EXIT, printable, UsageError } from './output';
import { run } from './run';
import { trace } from './trace';

const integer =
  (least: number, most: number) =>
  (text: string): number => {
    const value = parseInteger(text, least, most);
    if (typeof value === 'string') throw new InvalidArgumentError(value);
    return value;
  };

function cellPath(text: string): Cell[] {
  return text.split('/').map((part) => {
    const cell = parseCell(part.trim());
    if (!cell) throw new InvalidArgumentError('A cell is two whole numbers, as in 1,-2.');
    return cell;
  });
}

const exitWith =
  <Arguments extends unknown[]>(action: (...parameters: Arguments) => Promise<number>) =>
  async (...parameters: Arguments): Promise<void> => {
    process.exitCode = await action(...parameters);
  };

const jsonOption = (): Option => new Option('--json', 'print JSON');
const seedOption = (): Option =>
  new Option('--seed <n>', "the run's seed, for random tiles with useSeed: false").argParser(integer(0, 2 ** 32 - 1));

const program = new Command('hexpuzzle')
  .description('Run, trace and check .hexpuzzle files.')
  .version(manifest.version)
  .exitOverride();

program
  .command('run')
  .description('run the tests and print the verdict and the score')
  .argument('<file>', 'a puzzle or a solution')
  .option('--test <name>', 'run only this test')
  .addOption(seedOption())
  .addOption(jsonOption())
  .action(exitWith(run));

program
  .command('trace')
  .description("print every tile's value in each cycle of a test")
  .argument('<file>', 'a puzzle or a solution')
  .requiredOption('--cycles <n>', 'how many cycles to run', integer(0, SIZE_LIMITS.cycles))
  .option('--test <name>', 'the test to run, if not the first')
  .option('--inside <cell>', 'trace the board inside this custom tile; 0,0/1,0 goes deeper', cellPath)
  .addOption(seedOption())
  .addOption(jsonOption().conflicts(['csv', 'vcd']))
  .addOption(new Option('--csv', 'print CSV').conflicts('vcd'))
  .option('--vcd', 'print a value change dump, for waveform viewers')
  .action(exitWith(trace));

program
  .command('check')
  .description('print the errors and warnings of files')
  .argument('<files...>', 'puzzles, solutions or parts')
  .addOption(jsonOption())
  .action(exitWith(check));

addClassicCommands(program, integer(1, 1_000_000_000));

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`hexpuzzle: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : EXIT.invalid);
});

program.parseAsync().catch((error: unknown) => {
  // Commander has printed its own message.
  if (!(error instanceof CommanderError))
    console.error(`hexpuzzle: ${error instanceof UsageError ? '' : 'internal error: '}${printable((error as Error).message)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.invalid;
});
