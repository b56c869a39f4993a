import type { DebugProtocol } from '@vscode/debugprotocol';
import * as v from 'valibot';
import { cellId } from '../board/hex';
import { compileRules, type DataBreakpoint, type Rules } from '../session/breakpoint';
import type { Hit } from '../session/breakpoint-scanner';
import { vocabularyOf } from '../session/vocabulary';
import type { Client } from './client';
import type { Debuggee, DebugHost, LineBreakpoint } from './debuggee';
import { TileLines } from './source-map';

const dataId = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ path: v.array(v.object({ q: v.number(), r: v.number() })), of: v.picklist(['value', 'kept']) }),
);

type Numbered<Kind> = Kind & { readonly id: number };

/** The breakpoints that a client has asked for. They may come before the file is launched. */
export class Breakpoints {
  private readonly byFile = new Map<string, Numbered<LineBreakpoint & { readonly cell: number }>[]>();
  private data: Numbered<DataBreakpoint>[] = [];
  private lastId = 0;
  private debuggee: Debuggee | undefined;

  constructor(
    private readonly host: DebugHost,
    private readonly client: Client,
  ) {}

  attach(debuggee: Debuggee): void {
    this.debuggee = debuggee;
    for (const breakpoint of [...this.byFile.values()].flat()) {
      const message = this.faultIn(breakpoint);
      const { line } = this.client.locationOf(breakpoint.file, breakpoint);
      const changed = { id: breakpoint.id, verified: false, message, line };
      if (message) this.client.notify<DebugProtocol.BreakpointEvent>('breakpoint', { reason: 'changed', breakpoint: changed });
    }
    this.applyLines();
    debuggee.session.marks.setBreakpoints({ data: this.data });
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
      const message = this.faultIn(wanted);
      kept.push({ ...wanted, ...place, id, file, cell: cellId(tile) });
      // In the extension a breakpoint moves with its tile. VS Code would keep showing it on a line that was given here.
      const { line, column } = this.host.staysInOneFile ? ({} as Partial<typeof wanted>) : this.client.locationOf(file, place);
      return { id, verified: !message, message, line, column: place.character > 0 ? column : undefined };
    });
    this.byFile.set(file, kept);
    this.applyLines();
    return answers;
  }

  setData({ breakpoints }: DebugProtocol.SetDataBreakpointsArguments): DebugProtocol.Breakpoint[] {
    this.data = [];
    const answers = breakpoints.map(({ dataId: text, condition, hitCondition }) => {
      const [id, target] = [++this.lastId, v.safeParse(dataId, text)];
      if (target.success) this.data.push({ ...target.output, id, condition, hitCondition });
      const message = target.success ? this.faultIn({ condition, hitCondition }) : 'This is not a value of a tile.';
      return { id, verified: !message, message };
    });
    this.debuggee?.session.marks.setBreakpoints({ data: this.data });
    return answers;
  }

  idsOf(hits: readonly Hit[]): number[] {
    return hits.flatMap(({ breakpoint }) => {
      if (!('tile' in breakpoint)) return 'id' in breakpoint ? [Number(breakpoint.id)] : [];
      const inFile = this.byFile.get(this.debuggee?.map.locate(breakpoint.tile)?.id ?? '') ?? [];
      return inFile.filter(({ cell }) => cell === cellId(breakpoint.tile)).map(({ id }) => id);
    });
  }

  private faultIn(rules: Rules): string | undefined {
    const compiled = this.debuggee && compileRules(rules, vocabularyOf(this.debuggee.map.loaded.puzzle, true));
    return typeof compiled === 'string' ? compiled : undefined;
  }

  private applyLines(): void {
    this.debuggee?.setBreakpoints([...this.byFile.values()].flat());
  }
}
