import * as vscode from 'vscode';
import { cellId, cellOf, type Cell } from '../../board/hex';
import type { Tile } from '../../board/tile';
import type { Place } from '../../debug/source-map';
import type { Path } from '../../engine/site';
import type { MarksView } from '../../protocol/to-view';
import { compileRules, type Rules } from '../../session/breakpoint';
import { boardAt, type Follow, type Marks } from '../../session/marks';
import { vocabularyOf } from '../../session/vocabulary';
import type { BoardState } from '../board-document';

interface Bound {
  readonly breakpoint: vscode.SourceBreakpoint;
  readonly file: string;
  readonly tile: Tile;
}

const rulesOf = ({ condition, hitCondition, logMessage }: Rules): Rules => ({ condition, hitCondition, logMessage });

function breakpointAt(uri: vscode.Uri, { line, character }: Place, rules: Rules, enabled = true): vscode.SourceBreakpoint {
  const location = new vscode.Location(uri, new vscode.Position(line, character));
  return new vscode.SourceBreakpoint(location, enabled, rules.condition, rules.hitCondition, rules.logMessage);
}

/** Keeps a board's breakpoints and VS Code's the same. VS Code's list is the truth, with or without a debug session. */
export class BoardBreakpoints {
  private bound: readonly Bound[] = [];
  /** The cell of each breakpoint in the board's own file. VS Code moves one with its line only while a text editor shows it. */
  private cells = new Map<string, Cell>();
  /** In a debug session, the files for which VS Code has sent breakpoints. It sends none while they are deactivated. */
  private activeFiles: ReadonlySet<string> | undefined;

  constructor(private readonly marks: Marks) {}

  /** After an edit, `follow` tells where the tiles have gone. */
  sync({ loaded, shown, map }: BoardState, follow: Follow = (cell) => cell): void {
    // The lines of a broken text say nothing about the board in view.
    if (loaded !== shown) return;
    const [cells, bound] = [new Map<string, Cell>(), [] as Bound[]];
    const [outdated, renewed] = [[] as vscode.Breakpoint[], [] as vscode.Breakpoint[]];
    for (let breakpoint of vscode.debug.breakpoints.filter((each) => each instanceof vscode.SourceBreakpoint)) {
      const { uri, range } = breakpoint.location;
      const file = uri.toString();
      const lines = shown.files.has(file) && map().linesOf(file);
      if (!lines) continue;
      const [known, onItsLine] = [this.cells.get(breakpoint.id), lines.at(range.start)];
      const cell = known && follow(known);
      const source = known ? cell && lines.on(cell) : onItsLine;
      // In a file with errors, the tile's key may only be half typed.
      if (known && source !== onItsLine && (source || loaded.runnable)) outdated.push(breakpoint);
      if (!source) continue;
      if (source !== onItsLine)
        renewed.push((breakpoint = breakpointAt(uri, lines.placeOf(source), breakpoint, breakpoint.enabled)));
      if (file === shown.id) cells.set(breakpoint.id, cellOf(source));
      for (const tile of map().tilesAt(file, lines.placeOf(source))) bound.push({ breakpoint, file, tile });
    }
    [this.cells, this.bound] = [cells, bound];
    if (outdated.length > 0) vscode.debug.removeBreakpoints(outdated);
    if (renewed.length > 0) vscode.debug.addBreakpoints(renewed);
    this.restrictTo(this.activeFiles);
  }

  restrictTo(files: ReadonlySet<string> | undefined): void {
    this.activeFiles = files;
    const active = this.bound.filter((each) => this.isActive(each));
    this.marks.setBreakpoints({ tiles: active.map(({ breakpoint, tile }) => ({ ...rulesOf(breakpoint), tile })) });
  }

  /** Without `rules`, removes them. */
  set({ shown, map }: BoardState, inside: Path, cells: readonly Cell[], rules: Rules | undefined): void {
    const grid = boardAt(shown.puzzle.board, inside)?.grid;
    const tiles = new Set(cells.flatMap((cell) => grid?.get(cellId(cell)) ?? []));
    vscode.debug.removeBreakpoints(this.bound.filter(({ tile }) => tiles.has(tile)).map(({ breakpoint }) => breakpoint));
    if (!rules) return;
    const places = [...tiles].flatMap((tile) => map().locate(tile) ?? []);
    vscode.debug.addBreakpoints(places.map((place) => breakpointAt(vscode.Uri.parse(place.id), place, rules)));
  }

  viewOf({ shown: { puzzle } }: BoardState, inside: Path): MarksView['breakpoints'] {
    const grid = boardAt(puzzle.board, inside)?.grid;
    const inView = this.bound.filter(({ tile }) => grid?.get(cellId(tile)) === tile);
    const vocabulary = inView.length > 0 && vocabularyOf(puzzle, true);
    return inView.map((each) => {
      const compiled = vocabulary && compileRules(each.breakpoint, vocabulary);
      const fault = typeof compiled === 'string' ? compiled : undefined;
      return [cellId(each.tile), { ...rulesOf(each.breakpoint), enabled: this.isActive(each), fault }];
    });
  }

  private isActive({ breakpoint, file }: Bound): boolean {
    return breakpoint.enabled && (this.activeFiles?.has(file) ?? true);
  }
}
