import type { Job } from '../../base';
import { isValid, valueText, type Puzzle, type Tile } from '../../model';
import { allSites, firesAt, read, siteAt, siteName, type Site } from '../engine/site';
import type { Head, Timeline } from '../engine/timeline';
import { compileRules, type Breakpoint, type CompiledRules } from './breakpoint';
import { vocabularyOf, type FormulaContext } from './vocabulary';

export interface Hit {
  readonly breakpoint: Breakpoint;
  readonly site: Site;
  readonly cycle: number;
  /** Why it stops, or the line that it logs. */
  readonly text: string;
  readonly stops: boolean;
}

/** A breakpoint on one placement of its tile. */
interface Probe {
  readonly breakpoint: Breakpoint;
  readonly index: number;
  readonly site: Site;
  readonly register: number;
  /** A breakpoint whose rules cannot be read stops, and says so. */
  readonly rules: CompiledRules<FormulaContext> & { readonly fault?: string };
  /** The register's value in the cycle before. */
  before: number;
}

/** How often each breakpoint's condition has held, from cycle 1 to this one. */
interface Tally {
  readonly cycle: number;
  readonly counts: readonly number[];
}

/** Finds where breakpoints are hit on one timeline. Hits are counted from cycle 1, however the player has moved about. */
export class BreakpointScanner {
  private readonly probes: Probe[];
  private readonly counting: boolean;
  private readonly canStop: boolean;
  private counts: number[];
  private countedTo = 0;
  private readonly tallies: Tally[];

  constructor(
    private readonly timeline: Timeline,
    puzzle: Puzzle,
    readonly breakpoints: readonly Breakpoint[],
  ) {
    const placed = new Map(breakpoints.flatMap((each): [Tile, Site[]][] => ('tile' in each ? [[each.tile, []]] : [])));
    if (placed.size > 0) for (const site of allSites(timeline.top)) placed.get(site.tile)?.push(site);
    this.probes = breakpoints.flatMap((breakpoint, index) => {
      const sites = 'tile' in breakpoint ? (placed.get(breakpoint.tile) ?? []) : [siteAt(timeline.top, breakpoint.path)];
      const compiled = compileRules(breakpoint, vocabularyOf(puzzle, true, sites[0]?.placement.board));
      const rules = typeof compiled === 'string' ? { fault: compiled } : compiled;
      return sites.flatMap((site) => {
        const register = 'of' in breakpoint && breakpoint.of === 'kept' ? site?.memory : site?.value;
        return site && register !== undefined ? { breakpoint, index, site, register, rules, before: 0 } : [];
      });
    });
    this.counting = this.probes.some(({ rules }) => rules.admits);
    this.canStop = this.probes.some(({ rules }) => !rules.line);
    this.counts = breakpoints.map(() => 0);
    this.tallies = [{ cycle: 0, counts: [...this.counts] }];
  }

  get idle(): boolean {
    return this.probes.length === 0;
  }

  /** Runs a head on towards `end` for one piece of a job, and stops after the first cycle with hits. */
  *advance(head: Head, end: number): Job<Hit[]> {
    yield* this.countUpTo(head.cycle);
    return this.scan(head, end);
  }

  /** The stopping hits of the first cycle that has any, after `from` and up to `end`. */
  *firstBetween(from: number, end: number): Job<Hit[]> {
    for (const hits of this.stopsBetween(from, end)) {
      if (hits) return hits;
      yield;
    }
    return [];
  }

  /** The stopping hits of the last cycle before this one that has any. */
  *lastBefore(cycle: number): Job<Hit[]> {
    let last: Hit[] = [];
    for (let end = cycle - 1; this.canStop && end > 0 && last.length === 0;) {
      const from = this.timeline.checkpointAtOrBefore(end - 1).cycle;
      for (const hits of this.stopsBetween(from, end)) {
        last = hits ?? last;
        yield;
      }
      end = from;
    }
    return last;
  }

  /** Yields the stopping hits of each cycle that has any, and yields nothing where it only pauses. */
  private *stopsBetween(from: number, end: number): Generator<Hit[] | undefined> {
    if (!this.canStop || from >= this.timeline.run.lastCycle) return;
    const head = this.timeline.head();
    yield* head.seek(from) as Iterable<undefined>;
    yield* this.countUpTo(from) as Iterable<undefined>;
    while (head.cycle < Math.min(end, this.timeline.run.lastCycle)) {
      const stops = this.scan(head, end).filter((hit) => hit.stops);
      yield stops.length > 0 ? stops : undefined;
    }
  }

  private *countUpTo(cycle: number): Job {
    if (!this.counting || this.countedTo === cycle) return;
    const tally = this.tallies.findLast((each) => each.cycle <= cycle) ?? this.tallies[0]!;
    if (this.countedTo > cycle || this.countedTo < tally.cycle) {
      this.countedTo = tally.cycle;
      this.counts = [...tally.counts];
    }
    const head = this.timeline.head();
    yield* head.seek(this.countedTo);
    while (head.cycle < cycle) {
      this.scan(head, cycle, false);
      yield;
    }
  }

  private scan(head: Head, end: number, reporting = true): Hit[] {
    const { timeline, probes } = this;
    const { run } = timeline;
    const { registers, outputs } = head.now;
    const last = Math.min(end, head.cycle + Math.ceil(timeline.stride / (1 + probes.length / 16)));
    const known = run.result;
    const hits: Hit[] = [];
    for (let cycle = head.cycle + 1; cycle <= last && hits.length === 0 && run.result === known; cycle++) {
      if (cycle > run.lastCycle) break;
      for (const probe of probes) probe.before = read(registers, probe.register);
      head.advance(1);
      for (const probe of probes) {
        const { breakpoint, site, rules, index } = probe;
        const value = read(registers, probe.register);
        if ('tile' in breakpoint ? !isValid(value) || !firesAt(site, cycle) : Object.is(value, probe.before)) continue;
        const at = { run, moment: { cycle, registers, outputs }, placement: site.placement, site };
        if (rules.holds?.(at) === false) continue;
        const count = ++this.counts[index]!;
        if (!reporting || rules.admits?.(count) === false) continue;
        hits.push({ breakpoint, site, cycle, stops: !rules.line, text: rules.line?.(at) ?? reasonFor(probe, value) });
      }
      this.countedTo = cycle;
      if (this.counting && cycle >= this.tallies.at(-1)!.cycle + timeline.spacing)
        this.tallies.push({ cycle, counts: [...this.counts] });
    }
    return hits;
  }
}

function reasonFor({ breakpoint, site, before, rules }: Probe, value: number): string {
  const name = siteName(site);
  const now = valueText(value);
  const subject = 'of' in breakpoint && (breakpoint.of === 'kept' ? `What ${name} keeps` : name);
  const event = subject ? `${subject} changed from ${valueText(before)} to ${now}` : `${name} made ${now}`;
  return rules.fault ? `${event}. ${rules.fault}` : event;
}
