import { Option, type Command } from 'commander';
import { GOALS, USUAL_SECONDS } from '../../features';
import { action, jsonOption, seconds } from './options';

const writing = (command: Command): Command =>
  command
    .option('-o, --output <file>', 'the file to write, in place of printing')
    .option('--force', 'replace that file if it exists')
    .addOption(jsonOption());

/** The commands that solve puzzles and make them. */
export function addAssistance(program: Command): void {
  writing(program.command('solve').description('search for a solution, from the tests and the limits'))
    .argument('<file>', 'a puzzle, or a solution of one')
    .addOption(new Option('--goal <score>', 'use all the time to lower this score').choices(GOALS))
    .option('--seconds <n>', 'the most time to take', seconds, USUAL_SECONDS)
    .option('--improve', "start from the file's own tiles, and write only a better solution")
    .action(action('solve', () => import('./solve')));

  writing(program.command('new').description('make the random puzzle of a game ID'))
    .argument('<id>', 'easy, medium, hard or other parameters, then # and a seed; without a seed, a fresh one')
    .action(action('newGame', () => import('./new')));
}
