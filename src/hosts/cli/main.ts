import { isMainThread } from 'node:worker_threads';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { printable } from '../../base';
import { SIZE_LIMITS, type Cell } from '../../model';
import { parseCell } from '../../text';
import { addAssistance } from './assistance';
import { addClassicCommands } from './classic-commands';
import { action, integer, jsonOption, seedOption } from './options';
import { EXIT, guardOutput, UsageError } from './output';
import { addSharing } from './sharing';

function cellPath(text: string): Cell[] {
  return text.split('/').map((part) => {
    const cell = parseCell(part.trim());
    if (!cell) throw new InvalidArgumentError('A cell is two whole numbers, as in 1,-2.');
    return cell;
  });
}

const program = new Command('hexpuzzle')
  .description('Run, check, compare and share .hexpuzzle files.')
  .version(version)
  .exitOverride();

program
  .command('run')
  .description('run the tests and print the verdict and the score')
  .argument('<file>', 'a puzzle or a solution')
  .option('--test <name>', 'run only this test')
  .addOption(seedOption())
  .addOption(jsonOption())
  .action(action('run', () => import('./run')));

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
  .action(action('trace', () => import('./trace')));

program
  .command('check')
  .description('print the errors, warnings and hints of files')
  .argument('<files...>', 'puzzles, solutions, parts or packs')
  .addOption(jsonOption())
  .action(action('check', () => import('./check')));

addSharing(program);
addAssistance(program);

program
  .command('dap')
  .description('serve the Debug Adapter Protocol on standard input and output')
  .action(action('serveDebugAdapter', () => import('./dap')));

program
  .command('fmt')
  .description('rewrite files in the clean form, keeping their comments')
  .argument('<files...>', 'puzzles, solutions or parts')
  .option('--check', 'change nothing, and exit with 1 if a file would change')
  .addOption(jsonOption())
  .action(action('fmt', () => import('./fmt')));

program
  .command('lsp')
  .description('run the language server, for other editors')
  .option('--stdio', 'talk over the standard streams, as it always does')
  .option('--clientProcessId <pid>', 'exit when this process does')
  .action(action('lsp', () => import('./lsp')));
addClassicCommands(program);

// The command starts itself again in each further thread of `verify`.
const running = isMainThread ? program.parseAsync() : action('serveVerifying', () => import('./verify-pool'))();
const finished = running.catch((error: unknown) => {
  // Commander has printed its own message.
  if (!(error instanceof CommanderError))
    console.error(`hexpuzzle: ${error instanceof UsageError ? '' : 'internal error: '}${printable((error as Error).message)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.invalid;
});
guardOutput(finished);
// Taking the heap apart in good order would only cost time.
process.once('beforeExit', () => process.exit());
