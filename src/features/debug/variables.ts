import { counted } from '../../base';
import { cellName, kindOf, NA, PORT_NAMES, propertyOf, tileTitle, valueText, type Port, type TileType } from '../../model';
import {
  nextFiring,
  observed,
  pathOf,
  read,
  type DataBreakpoint,
  type FormulaContext,
  type Placement,
  type Site,
  type TestRun,
} from '../../run';

const ITEMS_PREVIEWED = 12;
const MEMORY_NAMES: Partial<Record<TileType, string>> = { in: 'items read', constant: 'repeats used', random: 'generator' };

/** A stopped run, as the debugger's views read it. */
export interface Snapshot {
  readonly run: TestRun;
  readonly moment: FormulaContext['moment'];
  /** The registers of the cycle before, from which the ports were read. */
  readonly before: Float64Array;
}

export interface Variable {
  readonly name: string;
  readonly value: string;
  readonly type?: string;
  readonly children?: Children;
  /** What a data breakpoint on it watches. */
  readonly data?: DataBreakpoint;
  /** A formula for it. */
  readonly formula?: string;
}

/** Made only as far as they are asked for, since a stream or a board can be long. */
export interface Children {
  readonly count: number;
  readonly indexed?: boolean;
  at(index: number): Variable;
}

export const listOf = (variables: readonly Variable[]): Children => ({
  count: variables.length,
  at: (index) => variables[index]!,
});

export const numeric = (name: string, value: number): Variable => ({ name, value: valueText(value), type: kindOf(value) });

/** Only the tiles of `home` get a formula, since `tile(q, r)` cannot reach into a custom tile. */
export function tilesOf(snapshot: Snapshot, placement: Placement, home = placement): Children {
  const sites = [...placement.sites.values()];
  return { count: sites.length, indexed: sites.length > 100, at: (index) => tileVariable(snapshot, sites[index]!, home) };
}

function tileVariable(snapshot: Snapshot, site: Site, home: Placement): Variable {
  const { tile, memory, inside } = site;
  const { registers, cycle } = snapshot.moment;
  const watchable = (name: string, of: DataBreakpoint['of']): Variable => ({
    ...numeric(name, read(registers, of === 'value' ? site.value : memory)),
    data: { path: pathOf(site), of },
    formula: site.placement === home ? `${of === 'value' ? 'tile' : 'kept'}(${cellName(tile)})` : undefined,
  });
  const inPort = (port: Port): Variable => {
    const inlet = site.inlets.find((each) => each.port === port);
    const name = `${propertyOf(tile, 'resetPort') === port ? 'reset' : 'in'} ${PORT_NAMES[port]}`;
    return inlet ? numeric(name, observed(inlet, snapshot.before)) : { name, value: 'not linked' };
  };
  const value = watchable('value', 'value');
  const details = listOf([
    value,
    { name: 'kind', value: value.type ?? '' },
    ...tile.in.map(inPort),
    ...tile.out.map((port) => numeric(`out ${PORT_NAMES[port]}`, read(registers, site.ports?.get(port) ?? site.value))),
    ...(memory === undefined ? [] : [watchable(MEMORY_NAMES[tile.type] ?? 'kept', 'kept')]),
    ...(tile.set ?? []).map(([label, given]) => numeric(`set ${label}`, given)),
    { name: 'next firing', value: `cycle ${nextFiring(site, cycle)}` },
    ...(inside ? [{ name: 'inside', value: counted(inside.sites.size, 'tile'), children: tilesOf(snapshot, inside, home) }] : []),
  ]);
  return { ...watchable(`${cellName(tile)} ${tileTitle(tile)}`, 'value'), children: details };
}

function streamVariable(name: string, type: string, values: readonly number[], count: number, stream?: string): Variable {
  const preview = values.slice(0, Math.min(count, ITEMS_PREVIEWED)).map(valueText);
  const at = (index: number): Variable => ({
    ...numeric(`[${index}]`, values[index] ?? NA),
    formula: stream && `${stream}[${index}]`,
  });
  return {
    name,
    type,
    value: `[${[...preview, ...(count > preview.length ? [`… ${counted(count, 'item')}`] : [])].join(', ')}]`,
    children: { count: Math.min(count, values.length), indexed: true, at },
  };
}

export function streamsOf({ run, moment }: Snapshot): Variable[] {
  const { inputs, outputs: expected } = run.test;
  return [
    ...[...inputs].map(([name, values]) => streamVariable(name, 'input', values, values.length, name)),
    ...run.outputs.map(({ name, values }, index) =>
      streamVariable(name, 'output', values, moment.outputs[index]?.count ?? 0, name),
    ),
    ...[...expected].map(([name, values]) => streamVariable(`${name} expected`, 'expected', values, values.length)),
  ];
}
