import type { DebugProtocol } from '@vscode/debugprotocol';
import { inSlices } from '../../base';
import { cellName, cellOf, compileFormula, kindOf, partName, valueText, type Tile } from '../../model';
import {
  placementAt,
  siteAt,
  siteName,
  vocabularyOf,
  type DataBreakpoint,
  type Moment,
  type Path,
  type Placement,
  type Playthrough,
} from '../../run';
import type { Client } from './client';
import { newDataId } from './data-targets';
import type { Debuggee } from './debuggee';
import { listOf, numeric, streamsOf, tilesOf, type Children, type Snapshot, type Variable } from './variables';

type Body<Response extends DebugProtocol.Response> = Response['body'];

const frameName = (custom: Tile): string =>
  `${partName(custom)}${custom.label ? ` "${custom.label}"` : ''} on ${cellName(custom)}`;

/** Answers what a client asks about a run: frames, variables and formulas. A frame's id is one more than its depth. */
export class Inspector {
  /** The path of each step-in target that was last offered. */
  offered: ReadonlyMap<number, Path> = new Map();
  private references: Children[] = [];
  /** Numbers are never used again, so that a stale one finds nothing. */
  private firstReference = 1;
  /** The state one cycle back. It is kept, since it may take a long replay and every watch and hover needs it. */
  private previous:
    | { readonly playthrough: Playthrough; readonly cycle: number; readonly moment: Promise<Moment | undefined> }
    | undefined;

  constructor(
    private readonly debuggee: Debuggee,
    private readonly client: Client,
  ) {}

  forget(): void {
    this.firstReference += this.references.length;
    this.references = [];
  }

  stackTrace({ startFrame = 0, levels }: DebugProtocol.StackTraceArguments): Body<DebugProtocol.StackTraceResponse> {
    const { session, map } = this.debuggee;
    const { playthrough } = session;
    const placements: Placement[] = [];
    for (let at = playthrough && this.placementOf(); at; at = at.around?.placement) placements.push(at);
    const fault = session.progress.kind === 'failed' && playthrough?.timeline.run.result?.fault;
    const culprits = fault
      ? playthrough.timeline.run.machine.netlist.sinks.filter(({ stream }) => stream === fault.stream)
      : session.stop?.hits;
    const hit = culprits?.find(({ site }) => site.placement === placements[0]);
    const when = `Cycle ${playthrough?.shown.cycle ?? 0}${playthrough?.within ? `, ${playthrough.within.phase}` : ''}`;
    const focusOf = (inwards: number): Tile | undefined => (inwards === 0 ? hit?.site : placements[inwards - 1]?.around)?.tile;
    const frames = (playthrough ? placements : [undefined]).map((placement, inwards, all): DebugProtocol.StackFrame => {
      const around = placement?.around?.tile;
      const own = focusOf(inwards) ?? (around && placement.board.tiles[0]);
      const outermost = focusOf(all.length - 1);
      const located = [own, outermost].map((tile) => tile && map.locate(tile));
      const place = located.find((each) => each && (!this.client.showsBoard || each.id === map.loaded.id));
      return {
        id: all.length - inwards,
        name: around ? frameName(around) : when,
        ...this.client.locationOf(place?.id ?? map.loaded.id, place ?? this.headOfTiles()),
      };
    });
    return { stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined), totalFrames: frames.length };
  }

  async scopes({ frameId }: DebugProtocol.ScopesArguments): Promise<Body<DebugProtocol.ScopesResponse>> {
    const snapshot = await this.snapshot();
    const { session } = this.debuggee;
    const phase = this.playthrough.within?.phase;
    const run: Variable[] = [
      { ...numeric('cycle', snapshot.moment.cycle), formula: 'cycle' },
      ...(phase ? [{ name: 'phase', value: phase }] : []),
      { name: 'test', value: snapshot.run.test.name },
      numeric('seed', session.seed),
    ];
    const scopes = {
      Tiles: tilesOf(snapshot, this.placementOf(frameId)),
      Streams: listOf(streamsOf(snapshot)),
      Run: listOf(run),
    };
    return {
      scopes: Object.entries(scopes).map(([name, children]) => ({ name, expensive: false, ...this.handleFor(children) })),
    };
  }

  variables({
    variablesReference,
    filter,
    start = 0,
    count,
  }: DebugProtocol.VariablesArguments): Body<DebugProtocol.VariablesResponse> {
    const children = this.childrenOf(variablesReference);
    const wanted = !filter || (filter === 'indexed') === !!children.indexed;
    const length = wanted ? Math.max(0, Math.min(children.count - start, count || Infinity)) : 0;
    return {
      variables: Array.from({ length }, (_, offset) => {
        const { name, value, type, formula, children: inner } = children.at(start + offset);
        return { name, value, type, evaluateName: formula, ...this.handleFor(inner) };
      }),
    };
  }

  /** Throws a `FormulaError`. */
  async evaluate({ expression, frameId }: DebugProtocol.EvaluateArguments): Promise<Body<DebugProtocol.EvaluateResponse>> {
    const snapshot = await this.snapshot();
    const stream = streamsOf(snapshot).find(({ name }) => name.toLowerCase() === expression.trim().toLowerCase());
    if (stream && stream.name.toLowerCase() !== 'cycle')
      return { result: stream.value, type: stream.type, ...this.handleFor(stream.children) };
    const placement = this.placementOf(frameId);
    const formula = compileFormula(expression, vocabularyOf(this.playthrough.puzzle, false, placement.board));
    const value = formula({ ...snapshot, placement });
    return { result: valueText(value), type: kindOf(value), variablesReference: 0 };
  }

  dataBreakpointInfo(about: DebugProtocol.DataBreakpointInfoArguments): Body<DebugProtocol.DataBreakpointInfoResponse> {
    const data = about.variablesReference ? this.dataNamed(about.variablesReference, about.name) : this.dataOfFormula(about);
    const site = data && siteAt(this.playthrough.timeline.top, data.path);
    if (!site || (data.of === 'kept' && site.memory === undefined))
      return { dataId: null, description: "Only a tile's value, or what it keeps, can be watched." };
    const description = `${data.of === 'kept' ? 'What is kept by' : 'The value of'} ${siteName(site)}`;
    return { dataId: newDataId(this.debuggee.anchors, data), description, accessTypes: ['write'], canPersist: false };
  }

  stepInTargets({ frameId }: DebugProtocol.StepInTargetsArguments): Body<DebugProtocol.StepInTargetsResponse> {
    const { board } = this.placementOf(frameId);
    const targets = board.tiles.flatMap((tile, index) =>
      tile.type === 'custom' ? { id: index + 1, label: frameName(tile) } : [],
    );
    this.offered = new Map(targets.map(({ id }) => [id, [...this.pathOf(frameId), board.tiles[id - 1]!].map(cellOf)]));
    return { targets };
  }

  private get playthrough(): Playthrough {
    const playthrough = this.debuggee.session.begin();
    if (!playthrough) throw new Error('The board cannot run until its errors are mended.');
    return playthrough;
  }

  private pathOf(frameId: number | undefined): Path {
    return this.debuggee.session.marks.inside.slice(0, frameId ? frameId - 1 : undefined);
  }

  private placementOf(frameId?: number): Placement {
    const { top } = this.playthrough.timeline;
    return placementAt(top, this.pathOf(frameId)) ?? top;
  }

  /** The `tiles:` line, where a stop is shown that concerns no single tile. */
  private headOfTiles(): { line: number; character: number } {
    const { map } = this.debuggee;
    const { sections } = map.loaded.file;
    return map.linesOf(map.loaded.id)?.positionOf((sections.tiles ?? sections.fixed)?.start ?? 0) ?? { line: 0, character: 0 };
  }

  private async snapshot(): Promise<Snapshot> {
    const { playthrough } = this;
    const { cycle, registers, outputs } = playthrough.shown;
    const moment = {
      cycle,
      registers: registers.slice(),
      outputs: outputs.map(({ count, last, wrongAt }) => ({ count, last, wrongAt })),
    };
    if (this.previous?.playthrough !== playthrough || this.previous.cycle !== cycle)
      this.previous = { playthrough, cycle, moment: inSlices(playthrough.momentAt(Math.max(0, cycle - 1))) };
    const before = await this.previous.moment;
    return { run: playthrough.timeline.run, moment, before: (before ?? moment).registers };
  }

  private handleFor(children: Children | undefined): { variablesReference: number; indexedVariables?: number } {
    if (!children) return { variablesReference: 0 };
    const variablesReference = this.firstReference + this.references.push(children) - 1;
    return { variablesReference, indexedVariables: children.indexed ? children.count : undefined };
  }

  private childrenOf(reference: number): Children {
    return this.references[reference - this.firstReference] ?? listOf([]);
  }

  private dataNamed(reference: number, name: string): DataBreakpoint | undefined {
    const children = this.childrenOf(reference);
    for (let index = 0; index < children.count; index++) {
      const variable = children.at(index);
      if (variable.name === name) return variable.data;
    }
    return undefined;
  }

  private dataOfFormula({ name, frameId }: DebugProtocol.DataBreakpointInfoArguments): DataBreakpoint | undefined {
    const [, of, q, r] = /^(tile|kept)\((-?\d+),(-?\d+)\)$/.exec(name.replace(/\s/g, '').toLowerCase()) ?? [];
    const [, ofLabel, , label = name.trim()] = /^\s*(tile|kept)\(\s*(["']?)(.*?)\2\s*\)\s*$/i.exec(name) ?? [];
    const labelled = this.placementOf(frameId).board.tilesLabelled(label);
    const cell = of ? { q: Number(q), r: Number(r) } : labelled.length === 1 ? labelled[0] : undefined;
    return (
      cell && { path: [...this.pathOf(frameId), cellOf(cell)], of: (of ?? ofLabel?.toLowerCase()) === 'kept' ? 'kept' : 'value' }
    );
  }
}
