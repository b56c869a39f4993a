import type { TileType } from '../board/catalog';
import type { Port } from '../board/hex';
import { isValid } from '../board/value';
import type { Job } from '../engine/job';
import { pathName, pathOf, type Path, type Site } from '../engine/site';
import type { Timeline } from '../engine/timeline';
import { Causes, type Cause, type Event } from './causes';
import { History } from './history';

const MOST_STEPS = 2000;
/** An explanation goes back until it has this many steps, or has replayed for this many pieces of a job. */
const MOST_PIECES = 3000;

/** One value on the way to the one that was asked about. */
export interface Step {
  readonly path: Path;
  readonly type: TileType;
  readonly cycle: number;
  /** Null for NA. */
  readonly value: number | null;
  /** Missing where the explanation was cut short. Asking about this step goes on from here. */
  readonly text?: string;
  /** Other steps by index, each with the in port by which it came and the tile that has that port. */
  readonly causes: readonly { readonly step: number; readonly link?: { readonly path: Path; readonly port: Port } }[];
}

/** The steps that led to a value, which is the first of them. A value that was used twice is one step. */
export function* explain(timeline: Timeline, event: Event): Job<Step[]> {
  const causes = new Causes(new History(timeline, event.cycle), timeline.run.test.inputs);
  const found: Cause[] = [];
  const indexes = new Map<string, number>();
  function indexOf(cause: Cause): number {
    const key = [pathName(pathOf(cause.site)), cause.cycle, cause.port].join(' ');
    const index = indexes.get(key) ?? found.push(cause) - 1;
    indexes.set(key, index);
    return index;
  }

  indexOf(yield* causes.at(event));
  const steps: Step[] = [];
  let pieces = 0;
  // The list grows as it is walked, nearest causes first.
  for (const cause of found) {
    const { site, cycle, value } = cause;
    const step = { path: pathOf(site), type: site.tile.type, cycle, value: isValid(value) ? value : null };
    if (found.length >= MOST_STEPS || pieces >= MOST_PIECES) {
      steps.push({ ...step, causes: [] });
      continue;
    }
    const job = causes.of(cause);
    let next;
    for (; !(next = job.next()).done; pieces++) yield;
    steps.push({
      ...step,
      text: next.value.text,
      causes: next.value.causes.map(({ link, ...each }) => ({
        step: indexOf(each),
        link: link && { path: pathOf(link.site), port: link.port },
      })),
    });
    yield;
  }
  return steps;
}

/** The Out tile and the cycle that wrote an item of a stream. For one that has not come by `cycle`, its tile in that cycle. */
export function* writerOf(timeline: Timeline, stream: string, position: number, cycle: number): Job<Event | undefined> {
  const { outputs, machine } = timeline.run;
  const index = outputs.findIndex(({ name }) => name === stream);
  const sites = machine.netlist.sinks.filter((sink) => sink.stream === stream).map(({ site }) => site);
  if (!sites[0]) return undefined;
  const head = timeline.head();
  const count = (): number => head.now.outputs[index]!.count;
  yield* head.seek(
    timeline.lastCheckpointWhere((moment) => moment.cycle <= cycle && moment.outputs[index]!.count <= position).cycle,
  );
  while (head.cycle < cycle) {
    const before = count();
    head.advance(1);
    if (count() > position) {
      const hasWritten = ({ value }: Site): boolean => isValid(head.now.registers[value]!);
      return { site: sites.filter(hasWritten)[position - before] ?? sites[0], cycle: head.cycle };
    }
    if (head.cycle % timeline.stride === 0) yield;
  }
  return { site: sites[0], cycle };
}
