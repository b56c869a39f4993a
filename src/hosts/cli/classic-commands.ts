import type { Command } from 'commander';
import { CLASSICS } from '../../classics';
import type * as Classics from './classic-cli';
import { action, integer } from './options';

type Name = keyof typeof Classics;

const classicAction = (name: Name): ReturnType<typeof action> => action(name, () => import('./classic-cli'));

export function addClassicCommands(program: Command): void {
  const classic = program.command('classic').description('generate, solve and play the classic grid puzzles');
  const forGame = (name: Name, description: string): Command =>
    classic
      .command(name)
      .description(description)
      .argument('<game>', CLASSICS.map((game) => game.name).join(', '))
      .action(classicAction(name));

  forGame('generate', 'print new puzzles, one game ID a line')
    .argument('[params]', 'the parameters, as in 7x7, with #SEED after them for the same puzzles each time', '')
    .option('--count <n>', 'how many puzzles', integer(1, 1_000_000_000), 1);
  forGame('solve', 'print the moves that solve a puzzle')
    .argument('<id>', 'a game ID, or a link to the game')
    .option('--json', 'print JSON');
  forGame('play', 'open a game in VS Code').argument('[id]', 'a game ID, just its parameters, or a link to the game', '');

  program
    .command('puzzle15')
    .description("open Fifteen in VS Code, with puzzle15's arguments")
    .argument('[arguments...]', 'a size, a move method, a cursor method and a face method, as in: 6x3 selecttile alphafaces')
    .allowUnknownOption()
    .action(classicAction('puzzle15'));
}
