import * as vscode from 'vscode';
import { counted, inSlices } from '../../../base';
import { exported, MOST_EXPORTED_VALUES, TOO_MANY_TO_EXPORT, type Session, type WaveFormat } from '../../../run';
import { askWhereToSave } from '../workspace/save-beside';

/** Asks where to write the pinned waveforms, and writes them. Gives what the player should be told. */
export async function exportWaves(session: Session, puzzle: vscode.Uri, format: WaveFormat): Promise<string | undefined> {
  session.pause();
  const { playthrough } = session;
  const { pins } = session.marks;
  if (pins.length === 0) return 'Pin a tile or a stream first.';
  if (!playthrough?.furthestVisited) return 'Run the board first.';
  const cycles = playthrough.furthestVisited;
  if (pins.length * cycles > MOST_EXPORTED_VALUES) return TOO_MANY_TO_EXPORT;

  const target = await askWhereToSave(puzzle, format.toUpperCase(), format);
  if (!target) return undefined;
  try {
    await vscode.workspace.fs.writeFile(
      target,
      new TextEncoder().encode(await inSlices(exported(playthrough.timeline, pins, cycles, format))),
    );
    return `Wrote ${counted(cycles, 'cycle')} to ${vscode.workspace.asRelativePath(target)}.`;
  } catch (error) {
    return `The file could not be written. ${(error as Error).message}`;
  }
}
