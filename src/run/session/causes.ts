import { counted, grouped, listed, type Job } from '../../base';
import {
  CATALOG,
  isValid,
  NA,
  opposite,
  PORT_NAMES,
  PROPERTIES,
  propertyOf,
  valueText,
  type Port,
  type Streams,
  type Tile,
} from '../../model';
import { pastGaps } from '../engine/gaps';
import { firesAt, nextFiring, pathName, pathOf, periodOf, read, type Inlet, type Site } from '../engine/site';
import type { History } from './history';

/** The value of a tile in a cycle, or of one out port of a custom tile. */
export interface Event {
  readonly site: Site;
  readonly cycle: number;
  readonly port?: Port;
}

/** An in port, and the tile that has it. */
export interface Link {
  readonly site: Site;
  readonly port: Port;
}

export interface Cause extends Event {
  readonly value: number;
  /** By which it came. */
  readonly link?: Link;
  /** Where a slow tile's port got nothing: the earlier cycles since it last fired, in which nothing came either. */
  readonly earlier?: readonly Cause[];
}

export const keyOf = ({ site, cycle, port }: Event): string => [pathName(pathOf(site)), cycle, port].join(' ');

export interface Explanation {
  readonly text: string;
  readonly causes: readonly Cause[];
  /** Why a tile made nothing, where that is because it was `unasked`, or had an `incomplete` set of operands. */
  readonly loss?: 'unasked' | 'incomplete';
}

/** How many firings back the source of a kept value is looked for. */
const MOST_FIRINGS_BACK = 20_000;
const SIGNS: Partial<Record<string, string>> = { plus: ' + ', minus: ' − ', multiply: ' × ' };

const portNames = (ports: readonly Port[]): string => listed(ports.map((port) => PORT_NAMES[port]));
const portsOf = (causes: readonly Cause[]): Port[] => causes.flatMap(({ link }) => link?.port ?? []);
const hasValue = ({ value }: Cause): boolean => isValid(value);

/** The candidate whose value was passed on: the first that has one. If none has, all of them are causes of the NA. */
const passedOn = (candidates: readonly Cause[], passes = hasValue): readonly Cause[] => {
  const first = candidates.find(passes);
  return first ? [first] : candidates;
};

/** Says which in ports brought nothing. `reset` is what came on the reset port, if that is linked. */
function lacksOf(tile: Tile, operands: readonly Cause[], reset?: Cause): string[] {
  const missing = operands.filter((operand) => !hasValue(operand));
  const unlinked = tile.in.filter((port) => !portsOf(operands).includes(port) && port !== reset?.link?.port);
  return [
    missing.length > 0 && `Nothing came on ${portNames(portsOf(missing))}.`,
    unlinked.length > 0 && `No link leads to ${portNames(unlinked)}.`,
    tile.in.length === 0 && 'It has no in port.',
  ].filter((sentence) => sentence !== false);
}

/** Finds the direct causes of a value. Values are read from the run and never computed here, so they cannot disagree with it. */
export class Causes {
  constructor(
    private readonly history: History,
    private readonly inputs: Streams,
  ) {}

  /** A board inside a slow custom tile holds its values between its own cycles. */
  *at({ site, cycle: outer, port }: Event): Job<Cause> {
    const cycle = outer === 0 ? 0 : outer - ((outer - 1) % site.placement.period);
    const own = port === undefined ? undefined : site.ports?.get(port);
    return {
      site,
      cycle,
      port: own === undefined ? undefined : port,
      value: read(yield* this.history.at(cycle), own ?? site.value),
    };
  }

  *of(event: Cause): Job<Explanation> {
    const { site, cycle } = event;
    const { tile } = site;
    const leaf = (text: string): Explanation => ({ text, causes: [] });
    if (cycle === 0) return leaf('No tile has a value before cycle 1.');
    if (!firesAt(site, cycle))
      return leaf(`It did not fire: at speed ${tile.speed} it next fires in cycle ${nextFiring(site, cycle)}.`);
    switch (tile.type) {
      case 'random':
        return leaf(`Random draw ${grouped((cycle - 1) / periodOf(site) + 1)}.`);
      case 'constant':
        return leaf(
          hasValue(event) ? constantText(site) : `It has used its ${counted(propertyOf(tile, 'repeat') ?? 0, 'repeat')}.`,
        );
      case 'in':
        return site.placement.around ? yield* this.fedFrom(site.placement.around, event) : yield* this.itemRead(event);
      case 'custom':
        return yield* this.madeInside(event);
      case 'out':
      case 'equal':
      case 'plus':
      case 'minus':
      case 'multiply':
      case 'min':
      case 'max':
      case 'less-than':
      case 'greater-than':
      case 'equal-to':
        return yield* this.computed(event);
    }
  }

  /** A slow tile's port holds the latest value that has come since the tile last fired. */
  private *operand(site: Site, { from, port }: Inlet, cycle: number): Job<Cause> {
    const latest = { site: from, cycle: cycle - 1, port: opposite(port) };
    const gaps: Cause[] = [];
    for (let back = 0; back < site.tile.speed && latest.cycle >= back * site.placement.period; back++) {
      const cause = yield* this.at({ ...latest, cycle: latest.cycle - back * site.placement.period });
      if (hasValue(cause)) return { ...cause, link: { site, port } };
      gaps.push(cause);
    }
    return { ...(yield* this.at(latest)), link: { site, port }, earlier: gaps.slice(1) };
  }

  private *operands(site: Site, cycle: number, inlets = site.inlets): Job<Cause[]> {
    const causes: Cause[] = [];
    for (const inlet of inlets) causes.push(yield* this.operand(site, inlet, cycle));
    return causes;
  }

  private *itemRead({ site, cycle, value }: Cause): Job<Explanation> {
    const stream = propertyOf(site.tile, 'stream');
    const onDemand = propertyOf(site.tile, 'onDemand');
    const items = this.inputs.get(stream) ?? [];
    const taken = read(yield* this.history.at(cycle - 1), site.memory);
    const place = onDemand ? pastGaps(items, taken) : taken;
    if (place >= items.length)
      return { text: `Stream ${stream} has ended: it has ${counted(items.length, 'item')}.`, causes: [] };
    const item = `${grouped(place + 1)} of stream ${stream}`;
    if (!onDemand) return { text: `Item ${item}${isValid(value) ? '' : ' is NA'}.`, causes: [] };
    const requests = passedOn(yield* this.operands(site, cycle));
    if (isValid(value)) return { text: `Item ${item}, asked for on ${portNames(portsOf(requests))}.`, causes: requests };
    const text = [`It was not asked for item ${item}.`, ...lacksOf(site.tile, requests)].join(' ');
    return { text, causes: requests, loss: 'unasked' };
  }

  private *fedFrom(custom: Site, event: Cause): Job<Explanation> {
    const stream = propertyOf(event.site.tile, 'stream');
    const inlets = custom.inlets.filter(({ port }) => custom.tile.portStreams?.[port] === stream);
    const causes = passedOn(yield* this.operands(custom, event.cycle, inlets));
    if (causes.length === 0) return { text: `No linked port of the custom tile feeds stream ${stream}.`, causes };
    return { text: `${hasValue(event) ? 'From' : 'Nothing came to'} the custom tile's ${portNames(portsOf(causes))}.`, causes };
  }

  private *madeInside({ site: { tile, inside }, cycle, port, value }: Cause): Job<Explanation> {
    const exits = [...(inside?.sites.values() ?? [])].filter((site) => site.tile.type === 'out');
    const candidates: Cause[] = [];
    for (const stream of new Set((port === undefined ? tile.out : [port]).map((each) => tile.portStreams?.[each]))) {
      for (const site of exits) if (propertyOf(site.tile, 'stream') === stream) candidates.push(yield* this.at({ site, cycle }));
    }
    if (candidates.length === 0) return { text: 'It has no out port.', causes: [] };
    return {
      text: isValid(value) ? 'Made by the board inside.' : 'The board inside wrote nothing.',
      causes: passedOn(candidates),
    };
  }

  private *computed(event: Cause): Job<Explanation> {
    const { site, cycle } = event;
    const { tile } = site;
    const all = yield* this.operands(site, cycle);
    const reset = all.find(({ link }) => link?.port === propertyOf(tile, 'resetPort'));
    const operands = all.filter((operand) => operand !== reset);
    const present = operands.filter(hasValue);
    const lacks = lacksOf(tile, operands, reset);
    const explanation = (causes: readonly Cause[], ...sentences: (string | false)[]): Explanation => ({
      text: sentences.filter(Boolean).join(' '),
      causes,
    });

    if (present.length === 0) return explanation(operands, ...lacks, lacks.length === 0 && 'It has no operand.');
    const needed = propertyOf(tile, 'needsAll') && PROPERTIES.needsAll.modifier!.sentence;
    if (needed && present.length < tile.in.filter((port) => port !== propertyOf(tile, 'resetPort')).length)
      return { ...explanation(operands, needed, ...lacks), loss: 'incomplete' };
    if (!hasValue(event) && propertyOf(tile, 'ignoreZeros')) {
      const zeros = present.filter(({ value }) => value === 0);
      const gate = needed && `${needed} A zero came on ${portNames(portsOf(zeros))}.`;
      return explanation(operands, gate, PROPERTIES.ignoreZeros.modifier!.sentence, ...lacks);
    }
    if (tile.type === 'equal' || tile.type === 'out') {
      const causes = passedOn(operands, ({ value }) => value === event.value);
      return explanation(causes, `Passed on from ${portNames(portsOf(causes))}.`);
    }
    const [first = '', ...others] = present.map(({ value }) => valueText(value));
    const { category, sign } = CATALOG[tile.type];
    if (category === 'logic') {
      const comparisons = others.map((other) => `${first} ${sign} ${other}`);
      return explanation(operands, others.length > 0 ? `Is ${listed(comparisons)}?` : 'It needs two operands.', ...lacks);
    }

    const wasReset = !!reset && hasValue(reset) && propertyOf(tile, 'keep');
    const kept = wasReset ? NA : read(yield* this.history.at(cycle - 1), site.memory);
    const terms = [...(isValid(kept) ? [`${valueText(kept)} (kept)`] : []), first, ...others];
    const sum = SIGNS[tile.type] ? terms.join(SIGNS[tile.type]) : `${sign}(${terms.join(', ')})`;
    return explanation(
      [...(wasReset ? [reset] : []), ...operands, ...(isValid(kept) ? yield* this.lastMade(site, cycle) : [])],
      wasReset && `Reset by ${portNames(portsOf([reset]))}.`,
      !hasValue(event) ? `${sum} is too large.` : terms.length > 1 ? `${sum}.` : `Only ${first}.`,
      ...lacks,
    );
  }

  private *lastMade(site: Site, before: number): Job<Cause[]> {
    for (let back = 1; back <= MOST_FIRINGS_BACK && before > back * periodOf(site); back++) {
      const cause = yield* this.at({ site, cycle: before - back * periodOf(site) });
      if (hasValue(cause)) return [cause];
    }
    return [];
  }
}

function constantText({ tile, placement }: Site): string {
  const isSet = placement.around?.tile.set?.some(([label]) => label === tile.label);
  return isSet ? 'A constant, whose value the custom tile sets.' : 'A constant.';
}
