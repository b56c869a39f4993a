import * as vscode from 'vscode';
import { rebasedPath } from '../../base';
import type { Refusal, Tile } from '../../model';
import { readCopiedTiles } from '../../text';

/** Remembers where tiles were copied from, so that a custom tile still finds its file when pasted into another folder. */
export class TileClipboard {
  private last: { readonly text: string; readonly origin: string } | undefined;

  async copied(text: string, origin: vscode.Uri, write: boolean): Promise<void> {
    this.last = { text, origin: origin.toString() };
    if (write) await vscode.env.clipboard.writeText(text);
  }

  async tilesFor(target: vscode.Uri, pasted: string | undefined): Promise<Tile[] | Refusal> {
    const text = (pasted ?? (await vscode.env.clipboard.readText())).replaceAll('\r\n', '\n');
    const tiles = readCopiedTiles(text);
    const origin = this.last?.text === text && this.last.origin;
    if ('refusal' in tiles || !origin) return tiles;
    return tiles.map((tile) => {
      const { file } = tile.properties;
      return file ? { ...tile, properties: { file: rebasedPath(file, origin, target.toString()) } } : tile;
    });
  }
}
