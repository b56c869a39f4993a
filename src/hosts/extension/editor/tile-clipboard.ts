import * as vscode from 'vscode';
import { rebasedTile } from '../../../model';
import type { ToView } from '../../../protocol';
import { readCopiedTiles } from '../../../text';

/** Remembers where tiles were copied from, so that a custom tile still finds its file when pasted into another folder. */
export class TileClipboard {
  private last: { readonly text: string; readonly origin: string } | undefined;

  async copied(text: string, origin: vscode.Uri, write: boolean): Promise<void> {
    this.last = { text, origin: origin.toString() };
    if (write) await vscode.env.clipboard.writeText(text);
  }

  /** Without a text, it reads the clipboard. Gives the reason if that holds no tiles. */
  async pasted(target: vscode.Uri, given: string | undefined): Promise<ToView | string> {
    const text = (given ?? (await vscode.env.clipboard.readText())).replaceAll('\r\n', '\n');
    const tiles = readCopiedTiles(text);
    if ('refusal' in tiles) return tiles.refusal;
    const origin = this.last?.text === text ? this.last.origin : undefined;
    return { kind: 'paste', tiles: origin ? tiles.map((tile) => rebasedTile(tile, origin, target.toString())) : tiles };
  }
}
