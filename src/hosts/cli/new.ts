import { printable } from '../../base';
import { gameIdText, makeGame, parseGameId } from '../../features';
import { EXIT, printAll, printJson, refuseToReplace, tellAfterWriting, UsageError, writeOutput } from './output';

export async function newGame(
  typed: string,
  { output, force, json }: { output?: string; force?: boolean; json?: boolean },
): Promise<number> {
  const gameId = parseGameId(typed);
  if ('refusal' in gameId) throw new UsageError(gameId.refusal);
  refuseToReplace(output, force);
  const id = gameIdText(gameId);
  const { text, par } = makeGame(gameId);
  if (output) await writeOutput(output, text);
  if (json) printJson({ id, par, ...(output ? { file: output } : { text }) });
  else if (output) tellAfterWriting(output, `${id} is written to ${printable(output)}.`);
  else await printAll([text]);
  return EXIT.ok;
}
