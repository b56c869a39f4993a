import { cellId, cellOf, isValid, NA, PORTS } from '../model';
import {
  firesAt,
  hasFailed,
  NO_LINES,
  observed,
  placementAt,
  read,
  valuesOf,
  type Placement,
  type Playthrough,
  type Session,
} from '../run';
import type { Frame, PhaseView } from './to-view';

/** Makes the frames for one view, which is sent each output value only once. */
export class FrameFeed {
  run = 0;
  private playthrough: Playthrough | undefined;
  private sent: number[] = [];
  private sentLog: Frame['log'];

  next(session: Session): Frame {
    const { playthrough, playing, speed, progress, interrupted } = session;
    if (playthrough !== this.playthrough) {
      this.playthrough = playthrough;
      this.sent = [];
      this.run++;
    }
    const lines = playthrough?.log.lines ?? NO_LINES;
    const log = lines === this.sentLog ? undefined : lines;
    this.sentLog = lines;
    const isPlayedOut = session.stop?.reason === 'verdict';
    const state = {
      log,
      run: this.run,
      playing,
      isPlayedOut,
      speed,
      progress,
      interrupted,
      standing: session.background.standing,
    };
    const empty = { values: new Float64Array(), customPorts: [], lastWrites: [], read: [], outputs: [] };
    if (!playthrough) return { ...state, ...empty, cycle: 0, reached: 0, lastCycle: 1 };

    const { top, run, reached, end } = playthrough.timeline;
    const placement = placementAt(top, session.marks.inside) ?? top;
    const phase = phaseView(playthrough, placement);
    const { cycle, registers, outputs: fills } = playthrough.shown;
    const taken = new Map<string, number>();
    for (const { stream, site } of run.machine.netlist.sources)
      taken.set(stream, Math.max(taken.get(stream) ?? 0, read(registers, site.memory)));
    const outputs = run.outputs.map(({ name, values }, stream) => {
      const from = this.sent[stream] ?? 0;
      const { count, wrongAt, last } = fills[stream]!;
      const news = Float64Array.from(values.slice(from, count));
      this.sent[stream] = from + news.length;
      return { name, from, count, wrongAt, last: isValid(last) ? last : undefined, values: news };
    });
    const [hit] = session.stop?.hits ?? [];
    return {
      ...state,
      cycle,
      phase,
      reached,
      lastCycle: run.lastCycle,
      end: run.result && { cycle: end, failed: hasFailed(run.result) },
      awaitsSilence: playthrough.awaitsSilence,
      hit: hit && { text: hit.text, cell: hit.site.placement === placement ? cellOf(hit.site.tile) : undefined },
      seed: top.board.totals.unseeded ? session.seed : undefined,
      values: cycle === 0 ? empty.values : valuesOf(registers, placement),
      customPorts: customPorts(placement, registers),
      lastWrites: placement === top ? [...run.lastWritesAt(playthrough.shown)] : [],
      read: [...taken],
      outputs,
    };
  }
}

export function customPorts({ sites, board }: Placement, registers: Float64Array): Frame['customPorts'] {
  if (board.totals.depth === 0) return [];
  return [...sites.values()]
    .flatMap(({ tile, ports = [] }) => [...ports].map(([port, at]) => [cellId(tile), port, read(registers, at)] as const))
    .filter(([, , value]) => isValid(value));
}

function phaseView({ within, head }: Playthrough, { sites }: Placement): PhaseView | undefined {
  if (!within) return undefined;
  const { registers } = head.now;
  const offered = new Float64Array(sites.size * PORTS.length).fill(NA);
  const firing = Uint8Array.from(sites.values(), (site, index) => {
    for (const inlet of site.inlets) offered[index * PORTS.length + inlet.port] = observed(inlet, registers);
    return Number(firesAt(site, within.after.cycle));
  });
  return { name: within.phase, observed: offered, firing };
}
