import type { DebugProtocol } from '@vscode/debugprotocol';
import { cellId, type Board } from '../../model';
import { boardAt, compileRules, vocabularyOf, type Hit, type Path, type Rules } from '../../run';
import type { Client } from './client';
import { dataTarget } from './data-targets';
import type { Debuggee, DebugHost, LineBreakpoint } from './debuggee';
import { TileLines } from './source-map';
import { readWatchName } from './watch-name';

type Numbered<Kind> = Kind & { readonly id: number };

/** The breakpoints that a client has asked for. They may come before the file is launched. */
export class Breakpoints {
  private readonly byFile = new Map<string, Numbered<LineBreakpoint & { readonly cell: number }>[]>();
  private data: Numbered<DebugProtocol.DataBreakpoint>[] = [];
  private functionNames: readonly string[] = [];
  private lastId = 0;
  private debuggee: Debuggee | undefined;

  constructor(
    private readonly host: DebugHost,
    private readonly client: Client,
  ) {}

  attach(debuggee: Debuggee): void {
    this.debuggee = debuggee;
    for (const breakpoint of [...this.byFile.values()].flat()) {
      const message = this.faultIn(breakpoint, debuggee.map.boardIn(breakpoint.file));
      const { line } = this.client.locationOf(breakpoint.file, breakpoint);
      const changed = { id: breakpoint.id, verified: false, message, line };
      if (message) this.client.notify<DebugProtocol.BreakpointEvent>('breakpoint', { reason: 'changed', breakpoint: changed });
    }
    this.applyLines();
    this.applyData();
    debuggee.setWatches?.(this.functionNames);
  }

  async setInFile({
    source,
    breakpoints,
    lines = [],
  }: DebugProtocol.SetBreakpointsArguments): Promise<DebugProtocol.Breakpoint[]> {
    const file = this.host.idOf(source.path ?? '');
    const read = this.debuggee?.map.loaded.files.get(file) ?? (await this.host.read(file));
    const tiles = read && TileLines.of(read);
    const kept: ReturnType<typeof this.byFile.get> = [];
    const answers = (breakpoints ?? lines.map((line) => ({ line }))).map((wanted: DebugProtocol.SourceBreakpoint) => {
      const id = ++this.lastId;
      const tile = tiles?.at(this.client.placeOf(wanted));
      if (!tiles || !tile) {
        const message = tiles ? 'There is no tile on this line.' : 'The file cannot be read.';
        return { id, verified: false, message, line: wanted.line };
      }
      const place = tiles.placeOf(tile);
      const message = this.faultIn(wanted, this.debuggee?.map.boardIn(file));
      kept.push({ ...wanted, ...place, id, file, cell: cellId(tile) });
      // In the extension a breakpoint moves with its tile. VS Code would keep showing it on a line that was given here.
      const { line, column } = this.host.showsBoard ? ({} as Partial<typeof wanted>) : this.client.locationOf(file, place);
      return { id, verified: !message, message, line, column: place.character > 0 ? column : undefined };
    });
    this.byFile.set(file, kept);
    this.applyLines();
    return answers;
  }

  setData({ breakpoints }: DebugProtocol.SetDataBreakpointsArguments): DebugProtocol.Breakpoint[] {
    this.data = breakpoints.map((wanted) => ({ ...wanted, id: ++this.lastId }));
    this.applyData();
    return this.data.map((wanted) => {
      const target = this.debuggee && dataTarget(this.debuggee.anchors, wanted.dataId);
      return this.answerTo(wanted, !!target, target?.anchor());
    });
  }

  setFunctions({ breakpoints }: DebugProtocol.SetFunctionBreakpointsArguments): DebugProtocol.Breakpoint[] {
    this.functionNames = breakpoints.map(({ name }) => name);
    const areWatches = this.debuggee?.setWatches?.(this.functionNames) ?? [];
    return breakpoints.map((wanted, index) =>
      this.answerTo({ ...wanted, id: ++this.lastId }, areWatches[index] ?? false, readWatchName(wanted.name)?.path),
    );
  }

  idsOf(hits: readonly Hit[]): number[] {
    return hits.flatMap(({ breakpoint }) => {
      if (!('tile' in breakpoint)) return 'id' in breakpoint ? [Number(breakpoint.id)] : [];
      const inFile = this.byFile.get(this.debuggee?.map.locate(breakpoint.tile)?.id ?? '') ?? [];
      return inFile.filter(({ cell }) => cell === cellId(breakpoint.tile)).map(({ id }) => id);
    });
  }

  private answerTo(wanted: Numbered<Rules>, isOnThisBoard: boolean, path: Path = []): DebugProtocol.Breakpoint {
    const home = this.debuggee && boardAt(this.debuggee.map.loaded.puzzle.board, path.slice(0, -1));
    const message = isOnThisBoard ? this.faultIn(wanted, home) : 'This is not a value of a tile on this board.';
    return { id: wanted.id, verified: !message, message };
  }

  private faultIn(rules: Rules, home: Board | undefined): string | undefined {
    const compiled = this.debuggee && compileRules(rules, vocabularyOf(this.debuggee.map.loaded.puzzle, true, home));
    return typeof compiled === 'string' ? compiled : undefined;
  }

  private applyData(): void {
    const { debuggee } = this;
    const data = this.data.flatMap(({ dataId, id, condition, hitCondition }) => {
      const target = debuggee && dataTarget(debuggee.anchors, dataId);
      return target ? { ...target, id, condition, hitCondition } : [];
    });
    debuggee?.session.marks.setBreakpoints({ data });
  }

  private applyLines(): void {
    this.debuggee?.setBreakpoints([...this.byFile.values()].flat());
  }
}
