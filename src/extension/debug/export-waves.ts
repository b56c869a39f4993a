import * as vscode from 'vscode';
import { counted, grouped } from '../../board/words';
import { inSlices } from '../../engine/job';
import type { Session } from '../../session/session';
import { exported, MOST_EXPORTED_VALUES, type WaveFormat } from '../../session/waves';
import { askWhereToSave } from '../save-beside';

/** Asks where to write the pinned waveforms, and writes them. Gives what the player should be told. */
export async function exportWaves(session: Session, puzzle: vscode.Uri, format: WaveFormat): Promise<string | undefined> {
  session.pause();
  const [{ pins }, timeline] = [session.marks, session.attempt?.timeline];
  if (pins.length === 0) return 'Pin a tile or a stream first.';
  if (!timeline?.reached) return 'Run the board first.';
  const cycles = timeline.reached;
  if (pins.length * cycles > MOST_EXPORTED_VALUES)
    return `An export can hold ${grouped(MOST_EXPORTED_VALUES)} values. Pin fewer, or use the hexpuzzle trace command.`;

  const target = await askWhereToSave(puzzle, format.toUpperCase(), format);
  if (!target) return undefined;
  try {
    await vscode.workspace.fs.writeFile(
      target,
      new TextEncoder().encode(await inSlices(exported(timeline, pins, cycles, format))),
    );
    return `Wrote ${counted(cycles, 'cycle')} to ${vscode.workspace.asRelativePath(target)}.`;
  } catch (error) {
    return `The file could not be written. ${(error as Error).message}`;
  }
}
