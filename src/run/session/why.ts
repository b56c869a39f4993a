import { counted, type Job } from '../../base';
import { isValid, type Port, type TileType } from '../../model';
import { pathOf, read, type Path, type Site } from '../engine/site';
import type { Moment } from '../engine/test-run';
import type { Timeline } from '../engine/timeline';
import { Causes, keyOf, type Cause, type Event, type Link } from './causes';
import { foldingWire } from './folding';
import { History } from './history';
import { traceMissingOutput } from './missing-output';

const MOST_STEPS = 2000;
/** An explanation goes back until it has this many steps, or has replayed for this many pieces of a job. */
const MOST_PIECES = 3000;

/** An in port, and the tile that has it. */
export interface StepLink {
  readonly path: Path;
  readonly port: Port;
}

/** One value on the way to the one that was asked about. */
export interface Step {
  readonly path: Path;
  readonly type: TileType;
  readonly label?: string;
  readonly cycle: number;
  /** Null for NA. */
  readonly value: number | null;
  /** Missing where the explanation was cut short. Asking about this step goes on from here. */
  readonly text?: string;
  /** Other steps by index, each with the in port by which it came and the tile that has that port. */
  readonly causes: readonly { readonly step: number; readonly link?: StepLink }[];
  /** Where the step stands for a run of wire that ends on its tile: the links along that, from the end backwards. */
  readonly wire?: readonly StepLink[];
}

const stepLink = ({ site, port }: Link): StepLink => ({ path: pathOf(site), port });

/**
 * The steps that led to a value, which is the first of them. A value that was used twice is one step. Where a slow tile
 * got nothing in several cycles, the step names the one among `preferred`, or else the latest.
 */
export function* explain(timeline: Timeline, event: Event, preferred: readonly Event[] = []): Job<Step[]> {
  const preferredKeys = new Set(preferred.map(keyOf));
  const causes = new Causes(new History(timeline, event.cycle), timeline.run.test.inputs);
  const found: Cause[] = [];
  const indexes = new Map<string, number>();
  function indexOf(cause: Cause): number {
    const key = keyOf(cause);
    const index = indexes.get(key) ?? found.push(cause) - 1;
    indexes.set(key, index);
    return index;
  }

  const asked = yield* causes.at(event);
  const surplus = yield* surplusText(timeline, asked);
  indexOf(asked);
  const steps: Step[] = [];
  let pieces = 0;
  // The list grows as it is walked, nearest causes first.
  for (const cause of found) {
    const { site, cycle, value } = cause;
    const { type, label } = site.tile;
    const step = { path: pathOf(site), type, label, cycle, value: isValid(value) ? value : null };
    if (found.length >= MOST_STEPS || pieces >= MOST_PIECES) {
      steps.push({ ...step, causes: [] });
      continue;
    }
    const job = foldingWire(causes, cause);
    let next = job.next();
    while (!next.done) {
      yield;
      pieces++;
      next = job.next();
    }
    steps.push({
      ...step,
      text: surplus && cause === asked ? `${surplus} ${next.value.text}` : next.value.text,
      causes: next.value.causes.map(({ link, earlier, ...latest }) => ({
        step: indexOf(earlier?.find((gap) => preferredKeys.has(keyOf(gap))) ?? latest),
        link: link && stepLink(link),
      })),
      wire: next.value.wire?.map(stepLink),
    });
    yield;
  }
  return steps;
}

/** Shows where an item of an input stream first came onto the board. Gives a sentence if it has not. */
export function* explainInput(timeline: Timeline, stream: string, position: number): Job<Step[] | string> {
  const inTiles = timeline.run.machine.netlist.sources.filter((source) => source.stream === stream).map(({ site }) => site);
  if (inTiles.length === 0) return 'No In tile reads this stream.';
  const readerAt = ({ registers }: Moment): Site | undefined => inTiles.find(({ memory }) => read(registers, memory) > position);
  const head = timeline.head();
  yield* head.seek(timeline.lastCheckpointWhere((moment) => !readerAt(moment)).cycle);
  while (head.cycle < timeline.reached) {
    head.advance(1);
    const site = readerAt(head.now);
    if (site) return yield* explain(timeline, { site, cycle: head.cycle });
    if (head.cycle % timeline.stride === 0) yield;
  }
  return 'No In tile has read this value yet.';
}

/** Explains an item of an output stream, or why it did not come. Gives a sentence where there are no steps to show. */
export function* explainOutput(timeline: Timeline, stream: string, position: number): Job<Step[] | string> {
  const { run } = timeline;
  const outTiles = run.machine.netlist.sinks.filter((sink) => sink.stream === stream).map(({ site }) => site);
  if (outTiles.length === 0) return 'No Out tile writes this stream.';
  const writer = yield* writerOf(timeline, outTiles, stream, position);
  if (writer) return yield* explain(timeline, writer);

  const previous = position > 0 ? yield* writerOf(timeline, outTiles, stream, position - 1) : undefined;
  const way = yield* traceMissingOutput(timeline, outTiles, previous?.cycle ?? 1, run.test.outputs.get(stream)?.[position]);
  if (way[0]) return yield* explain(timeline, way[0], way);
  return `The test reached its limit of ${counted(timeline.end, 'cycle')} while this stream was still being written.`;
}

/** Says so if an Out tile wrote this value beyond the end of a strict stream. */
function* surplusText(timeline: Timeline, { site, cycle, value }: Cause): Job<string | undefined> {
  const { test, machine, outputs } = timeline.run;
  const { sinks } = machine.netlist;
  const own = sinks.findIndex((sink) => sink.site === site);
  const stream = sinks[own]?.stream ?? '';
  const expected = test.outputs.get(stream);
  if (!test.strict || !expected || !isValid(value)) return undefined;
  const head = timeline.head();
  yield* head.seek(cycle);
  const { registers, outputs: fills } = head.now;
  const writtenLater = sinks.slice(own + 1).filter((sink) => sink.stream === stream && isValid(registers[sink.site.value]!));
  const { count } = fills[outputs.findIndex(({ name }) => name === stream)]!;
  if (count - writtenLater.length <= expected.length) return undefined;
  const rule = expected.length === 0 ? 'must stay silent' : `must end after ${counted(expected.length, 'value')}`;
  return `One too many: stream ${stream} ${rule}.`;
}

/** The Out tile and the cycle that wrote an item of a stream, if it has been written. */
function* writerOf(timeline: Timeline, outTiles: readonly Site[], stream: string, position: number): Job<Event | undefined> {
  const index = timeline.run.outputs.findIndex(({ name }) => name === stream);
  const head = timeline.head();
  const count = (): number => head.now.outputs[index]!.count;
  yield* head.seek(timeline.lastCheckpointWhere((moment) => moment.outputs[index]!.count <= position).cycle);
  while (head.cycle < timeline.reached) {
    const before = count();
    head.advance(1);
    const site = count() > position && outTiles.filter(({ value }) => isValid(head.now.registers[value]!))[position - before];
    if (site) return { site, cycle: head.cycle };
    if (head.cycle % timeline.stride === 0) yield;
  }
  return undefined;
}
