import { counted, freshSeed, printable } from '../../base';
import {
  checkedLaunch,
  GameError,
  gameNamed,
  joinShellWords,
  MidEnd,
  puzzle15Launch,
  puzzleFor,
  readGameId,
  solutionFrom,
  writeGameId,
} from '../../classics';
import { openInVsCode } from './classic-open';
import { EXIT, isOutputLost, printAll, printJson, printLine } from './output';

const reporting =
  <Arguments extends unknown[]>(command: (...parameters: Arguments) => Promise<void>) =>
  async (...parameters: Arguments): Promise<number> => {
    try {
      await command(...parameters);
      return EXIT.ok;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      console.error(`hexpuzzle: ${error.message.split('\n').map(printable).join('\n')}`);
      return EXIT.invalid;
    }
  };

const PRINT_EVERY_MILLISECONDS = 100;

export const generate = reporting(async (name: string, params: string, { count }: { count: number }) => {
  const game = gameNamed(name);
  const id = readGameId(game, params);
  const first = id.seed ?? String(freshSeed());
  let made = 0;
  // In batches by time, so that quick puzzles are written together and slow ones as they come.
  function* batch(): Generator<string> {
    for (const end = Date.now() + PRINT_EVERY_MILLISECONDS; made < count && Date.now() < end; made++)
      yield `${writeGameId(puzzleFor(game, { ...id, seed: made ? `${first}-${made}` : first }))}\n`;
  }
  while (made < count && !isOutputLost()) {
    await printAll(batch());
    // Lets a closed pipe be noticed.
    await new Promise(setImmediate);
  }
});

export const solve = reporting(async (name: string, id: string, { json }: { json?: boolean }) => {
  const game = gameNamed(name);
  const midEnd = new MidEnd(puzzleFor(game, readGameId(game, id)));
  const moves = solutionFrom(game, midEnd.state);
  const solved = moves.every((move) => midEnd.play(move)) && midEnd.isSolved;
  const { moveCount } = midEnd;
  const grid = game.rows?.(midEnd.state);
  if (json) return printJson({ id: writeGameId(midEnd.puzzle), solved, moves, moveCount, grid });
  const width = Math.max(0, ...(grid ?? []).map((row) => String(Math.max(...row)).length));
  const rows = grid?.map((row) => row.map((value) => String(value).padStart(width)).join(' '));
  await printAll([...moves, ...(rows ? ['', ...rows, ''] : [])].map((line) => `${line}\n`));
  printLine(`${solved ? 'Solved' : 'Not solved'} in ${counted(moveCount, 'move')}.`);
});

export const play = reporting((game: string, id: string) => openInVsCode(checkedLaunch({ game, id })));

export const puzzle15 = reporting((words: string[]) => openInVsCode(puzzle15Launch(joinShellWords(words))));
