import { grouped, type Job } from '../../base';
import { isValid, NA } from '../../model';
import { read, siteAt, type Site } from '../engine/site';
import type { Timeline } from '../engine/timeline';
import { csvLines, streamColumn, tileColumn, vcdLines, type Column } from '../engine/trace-formats';
import type { Pin } from './marks';

export const MOST_EXPORTED_VALUES = 5_000_000;
export const TOO_MANY_TO_EXPORT = `An export can hold ${grouped(MOST_EXPORTED_VALUES)} values. Pin fewer, or use the hexpuzzle trace command.`;
export const WAVE_FORMATS = { csv: csvLines, vcd: vcdLines };
export type WaveFormat = keyof typeof WAVE_FORMATS;

/** A pin's values, one a cycle. A stream that has several values in one cycle has a second lane for the second, and so on. */
export type Lanes = Float64Array[];

function sitesOf({ top, run }: Timeline, pin: Pin): Site[] {
  if ('path' in pin) return [siteAt(top, pin.path) ?? []].flat();
  const { sources, sinks } = run.machine.netlist;
  return (pin.direction === 'in' ? sources : sinks).filter(({ stream }) => stream === pin.stream).map(({ site }) => site);
}

/** The valid values of a pin's tiles, in reading order. An item that several In tiles read at once counts once. */
function valuesIn(registers: Float64Array, sites: readonly Site[]): number[] {
  const byItem = new Map<number | Site, number>();
  for (const site of sites) {
    const value = read(registers, site.value);
    if (isValid(value)) byItem.set(site.tile.type === 'in' ? read(registers, site.memory) : site, value);
  }
  return [...byItem.values()];
}

/** The lanes of each pin, from cycle `from` to `to` or to the test's last. No lane is added once there are `mostLanes` in all. */
export function* sample(timeline: Timeline, pins: readonly Pin[], from: number, to: number, mostLanes: number): Job<Lanes[]> {
  const newLane = (): Float64Array => new Float64Array(Math.max(0, to - from + 1)).fill(NA);
  const sampled = pins.map((pin) => ({ sites: sitesOf(timeline, pin), lanes: [newLane()] }));
  let laneCount = pins.length;
  const head = timeline.head();
  let filled = 0;
  yield* head.seek(from - 1);
  for (; head.cycle < Math.min(to, timeline.run.lastCycle); filled++) {
    head.advance(1);
    const { registers } = head.now;
    for (const { sites, lanes } of sampled) {
      const values = valuesIn(registers, sites);
      for (; lanes.length < values.length && laneCount < mostLanes; laneCount++) lanes.push(newLane());
      for (const [index, lane] of lanes.entries()) lane[filled] = values[index] ?? NA;
    }
    if (head.cycle % timeline.stride === 0) yield;
  }
  return sampled.map(({ lanes }) => lanes.map((lane) => lane.slice(0, filled)));
}

function columnsOf(timeline: Timeline, pin: Pin, lanes: Lanes): Column[] {
  if ('path' in pin) return sitesOf(timeline, pin).map(({ tile }) => tileColumn(tile, pin.path));
  return lanes.map((_, lane) => streamColumn(pin.direction, pin.stream, lane));
}

/** The pins in the first so many cycles, as the text of a file. Throws if they are too many. */
export function* exported(timeline: Timeline, pins: readonly Pin[], cycles: number, format: WaveFormat): Job<string> {
  const mostLanes = Math.floor(MOST_EXPORTED_VALUES / cycles);
  const lanesOfPins = yield* sample(timeline, pins, 1, cycles, mostLanes + 1);
  const lanes = lanesOfPins.flat();
  if (lanes.length > mostLanes) throw new RangeError(TOO_MANY_TO_EXPORT);
  const columns = pins.flatMap((pin, index) => columnsOf(timeline, pin, lanesOfPins[index]!));
  function* rows(): Generator<Float64Array> {
    for (let index = 0; index < (lanes[0]?.length ?? 0); index++) yield Float64Array.from(lanes, (lane) => lane[index]!);
  }
  const chunks: string[] = [];
  let lines: string[] = [];
  for (const line of WAVE_FORMATS[format](columns, rows())) {
    if (lines.push(line) < 256) continue;
    chunks.push(lines.join(''));
    lines = [];
    yield;
  }
  return chunks.join('') + lines.join('');
}
