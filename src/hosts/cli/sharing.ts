import { InvalidArgumentError, Option, type Command } from 'commander';
import { HIDDEN_SEED_VARIABLE, USUAL_MARKERS, VERIFYING_SECONDS } from '../../features';
import { SIZE_LIMITS } from '../../model';
import { action, integer, jsonOption, reportFile, seconds, seedOption } from './options';
import type { Shard } from './verify';

function shard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('A shard is written as in 2/4, counting from 1.');
  return { index, count };
}

function pictureFile(name: string): string {
  if (/\.(png|jpe?g|gif|webp|pdf)$/i.test(name))
    throw new InvalidArgumentError('Pictures are SVG. Give a name that ends in .svg.');
  return reportFile(name);
}

function folderAddress(text: string): string {
  if (!/^(https?|file):/.test(text) || !URL.canParse(text)) throw new InvalidArgumentError('Give a web address.');
  return new URL(text).href.replace(/\/?$/, '/').replaceAll('(', '%28').replaceAll(')', '%29');
}

const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'the most time that one solution may take').argParser(seconds).default(VERIFYING_SECONDS);

const verifying = (command: Command): Command =>
  command
    .argument('<paths...>', 'files, or folders to search')
    .option('--puzzles <folder>', 'judge each solution against the puzzle of the same name in this folder')
    .addOption(timeoutOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText('after', `\nWith ${HIDDEN_SEED_VARIABLE} set, a solution must also pass the generated tests of that seed.`);

/** The commands for a repository of solutions. */
export function addSharing(program: Command): void {
  verifying(program.command('verify').description('run every solution, and list the verdicts'))
    .option('--shard <i/n>', 'verify only the ith of n parts', shard)
    .option('--junit <file>', 'also write a JUnit report', reportFile)
    .action(action('verify', () => import('./verify')));

  verifying(program.command('scores').description('rank the solutions of each puzzle, and the players'))
    .addOption(new Option('--csv', 'print a gradebook, with a row for each player').conflicts('json'))
    .addOption(new Option('--markdown', 'print a page').conflicts(['json', 'csv']))
    .addOption(new Option('--pictures', 'show the best boards on the page').conflicts(['json', 'csv']))
    .addOption(
      new Option('--links <address>', 'link the page to files at this address of the working folder')
        .argParser(folderAddress)
        .conflicts(['json', 'csv']),
    )
    .addOption(new Option('-o, --output <file>', 'write the page or the gradebook').argParser(reportFile).conflicts('json'))
    .option('--gradebook <file>', 'also write the gradebook to this file', reportFile)
    .action(action('scores', () => import('./scores')));

  program
    .command('review')
    .description('check the solutions that a branch changes, against the puzzles of its base')
    .argument('<base>', 'the folder in a checkout of the base')
    .argument('<proposed>', 'the same folder in a checkout of the branch')
    .option('--head <commit>', "the branch's last commit, if a merge of it is checked out", 'HEAD')
    .option('--summary <file>', "add the page to this file, and print GitHub's annotations", reportFile)
    .addOption(timeoutOption())
    .action(action('review', () => import('./review')));

  program
    .command('diff')
    .description('say which tiles were added, removed, moved and changed')
    .argument('<old>')
    .argument('<new>')
    .addOption(jsonOption())
    .action(action('diff', () => import('./diff')));

  program
    .command('render')
    .description('draw a board as SVG')
    .argument('<file>', 'a puzzle or a solution')
    .option('-o, --output <file>', 'the file to write, in place of printing', pictureFile)
    .option('--cycle <n>', 'show the values of this cycle', integer(0, SIZE_LIMITS.cycles))
    .option('--animate', 'show each cycle in turn, up to --cycle or the end of the test')
    .option('--test <name>', 'the test to run, if not the first')
    .addOption(new Option('--theme <theme>', 'the colours').choices(['light', 'dark']).default('light'))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(action('render', () => import('./render')));

  program
    .command('merge')
    .description("merge by cell and by key, as git's merge driver")
    .argument('<base>', 'the common ancestor')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .option('--marker-size <n>', "the length of conflict markers, git's %L", integer(1, 1000), USUAL_MARKERS.size)
    .addOption(jsonOption())
    .action(action('merge', () => import('./merge')));

  program
    .command('init')
    .description('set up a repository of puzzles and solutions')
    .argument('[folder]', 'where', '.')
    .addOption(jsonOption())
    .action(action('init', () => import('./init')));
}
