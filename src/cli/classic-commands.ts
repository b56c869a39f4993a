import type { Command } from 'commander';
import { CLASSICS } from '../classics/names';
import type * as Classics from './classic-cli';

type Name = keyof typeof Classics;

/** Only these commands load the games. */
const action =
  (name: Name) =>
  async (...parameters: unknown[]): Promise<void> => {
    const run = (await import('./classic-cli'))[name] as (...parameters: unknown[]) => Promise<number>;
    process.exitCode = await run(...parameters);
  };

export function addClassicCommands(program: Command, parseCount: (text: string) => number): void {
  const classic = program.command('classic').description('generate, solve and play the classic grid puzzles');
  const forGame = (name: Name, description: string): Command =>
    classic
      .command(name)
      .description(description)
      .argument('<game>', CLASSICS.map((game) => game.name).join(', '))
      .action(action(name));

  forGame('generate', 'print new puzzles, one game ID a line')
    .argument('[params]', 'the parameters, as in 7x7, with #SEED after them for the same puzzles each time', '')
    .option('--count <n>', 'how many puzzles', parseCount, 1);
  forGame('solve', 'print the moves that solve a puzzle').argument('<id>', 'a game ID').option('--json', 'print JSON');
  forGame('play', 'open a game in VS Code').argument('[id]', 'a game ID, or just its parameters', '');

  program
    .command('puzzle15')
    .description("open Fifteen in VS Code, with puzzle15's arguments")
    .argument('[arguments...]', 'a size, a move method, a cursor method and a face method, as in: 6x3 selecttile alphafaces')
    .allowUnknownOption()
    .action(action('puzzle15'));
}
