import * as vscode from 'vscode';
import { isSameUri } from '../../../base';
import { TileLines, type Place, type TileTracker } from '../../../features';
import { cellId, type Cell, type Tile } from '../../../model';
import type { BoardState, MarksView } from '../../../protocol';
import { boardAt, compileRules, rulesOf, vocabularyOf, type Marks, type Path, type Rules } from '../../../run';
import type { Loaded, TileSource } from '../../../text';
import { AnchoredBreakpoints } from './anchored-breakpoints';

interface Bound {
  readonly breakpoint: vscode.SourceBreakpoint;
  readonly file: string;
  readonly tile: Tile;
}

function breakpointAt(uri: vscode.Uri, { line, character }: Place, rules: Rules, enabled = true): vscode.SourceBreakpoint {
  const location = new vscode.Location(uri, new vscode.Position(line, character));
  return new vscode.SourceBreakpoint(location, enabled, rules.condition, rules.hitCondition, rules.logMessage);
}

export const sourceBreakpoints = (): vscode.SourceBreakpoint[] =>
  vscode.debug.breakpoints.filter((each) => each instanceof vscode.SourceBreakpoint);

/** Keeps a board's breakpoints and VS Code's the same. VS Code's list is the truth, with or without a debug session. */
export class BoardBreakpoints {
  private bound: readonly Bound[] = [];
  private readonly anchored = new AnchoredBreakpoints<vscode.SourceBreakpoint, Cell>();
  /** In a debug session, the files for which VS Code has sent breakpoints. It sends none while they are deactivated. */
  private activeFiles: ReadonlySet<string> | undefined;

  constructor(
    private readonly marks: Marks,
    private readonly tracker: TileTracker,
  ) {}

  /** Call after an edit, and after a change to VS Code's list. */
  sync({ loaded, shown, map }: BoardState): void {
    // The lines of a broken text say nothing about the board in view.
    if (loaded !== shown) return;
    this.keepOnTiles(shown);
    this.bound = sourceBreakpoints().flatMap((breakpoint) => {
      const file = breakpoint.location.uri.toString();
      const tiles = shown.files.has(file) ? map().tilesAt(file, breakpoint.location.range.start) : [];
      return tiles.map((tile) => ({ breakpoint, file, tile }));
    });
    this.restrictTo(this.activeFiles);
  }

  restrictTo(files: ReadonlySet<string> | undefined): void {
    this.activeFiles = files;
    const active = this.bound.filter((each) => this.isActive(each));
    this.marks.setBreakpoints({ tiles: active.map(({ breakpoint, tile }) => ({ ...rulesOf(breakpoint), tile })) });
  }

  /** Sets a breakpoint on each cell, or removes it if there are no `rules`. */
  set({ shown, map }: BoardState, inside: Path, cells: readonly Cell[], rules: Rules | undefined): void {
    const grid = boardAt(shown.puzzle.board, inside)?.grid;
    const tiles = new Set(cells.flatMap((cell) => grid?.get(cellId(cell)) ?? []));
    vscode.debug.removeBreakpoints(this.bound.filter(({ tile }) => tiles.has(tile)).map(({ breakpoint }) => breakpoint));
    if (!rules) return;
    const places = [...tiles].flatMap((tile) => map().locate(tile) ?? []);
    vscode.debug.addBreakpoints(places.map((place) => breakpointAt(vscode.Uri.parse(place.id), place, rules)));
  }

  viewOf({ shown: { puzzle } }: BoardState, inside: Path): MarksView['breakpoints'] {
    const board = boardAt(puzzle.board, inside);
    const inView = this.bound.filter(({ tile }) => board?.grid.get(cellId(tile)) === tile);
    const vocabulary = inView.length > 0 && vocabularyOf(puzzle, true, board);
    return inView.map((each) => {
      const compiled = vocabulary && compileRules(each.breakpoint, vocabulary);
      const fault = typeof compiled === 'string' ? compiled : undefined;
      return [cellId(each.tile), { ...rulesOf(each.breakpoint), enabled: this.isActive(each), fault }];
    });
  }

  /** VS Code moves a breakpoint with its line only while a text editor shows the file, and never with a rewritten line. */
  private keepOnTiles({ id, file }: Loaded): void {
    const tileUnder = ({ location }: vscode.SourceBreakpoint): TileSource | undefined =>
      TileLines.of(file).at(location.range.start);
    const listed = sourceBreakpoints().filter(({ location }) => isSameUri(location.uri, id));
    this.anchored.sync(listed, {
      anchorOf: (breakpoint) => {
        const source = tileUnder(breakpoint);
        return source && this.tracker.anchorInFile(id, source);
      },
      isAt: (breakpoint, cell) => tileUnder(breakpoint) === TileLines.of(file).on(cell),
      copyTo: (breakpoint, cell) => {
        const lines = TileLines.of(file);
        const source = lines.on(cell);
        const { uri, range } = breakpoint.location;
        return breakpointAt(uri, source ? lines.placeOf(source) : range.start, breakpoint, breakpoint.enabled);
      },
    });
  }

  private isActive({ breakpoint, file }: Bound): boolean {
    return breakpoint.enabled && (this.activeFiles?.has(file) ?? true);
  }
}
