import { freshSeed, quoted } from '../../base';
import type { Refusal } from '../../model';

export interface Parameters {
  readonly operations: number;
  readonly inputs: number;
  readonly radius: number;
  /** The percentage of the cells that the hidden solution does not use. */
  readonly holes: number;
  /** 1 if the output depends on earlier steps. */
  readonly memory: number;
}

export interface GameId {
  readonly parameters: Parameters;
  readonly seed: string;
}

export const FIELDS: Readonly<Record<keyof Parameters, { letter: string; title: string; least: number; most: number }>> = {
  operations: { letter: 'o', title: 'Operations', least: 1, most: 6 },
  inputs: { letter: 'i', title: 'Inputs', least: 1, most: 3 },
  radius: { letter: 'r', title: 'Board radius', least: 2, most: 6 },
  holes: { letter: 'h', title: 'Holes, in percent of the spare cells', least: 0, most: 100 },
  memory: { letter: 'm', title: 'Memory of earlier steps', least: 0, most: 1 },
};
export const FIELD_NAMES = Object.keys(FIELDS) as (keyof Parameters)[];

export const PRESETS = {
  easy: { operations: 2, inputs: 2, radius: 2, holes: 15, memory: 0 },
  medium: { operations: 3, inputs: 2, radius: 3, holes: 25, memory: 0 },
  hard: { operations: 5, inputs: 2, radius: 4, holes: 40, memory: 1 },
} as const satisfies Record<string, Parameters>;

const SEED = /^[a-z\d_-]{1,32}$/;
const FRESH_SEEDS = 1_000_000;

export const spelledOut = (parameters: Parameters): string =>
  FIELD_NAMES.map((name) => `${FIELDS[name].letter}${parameters[name]}`).join('');

export function gameIdText({ parameters, seed }: GameId): string {
  const preset = Object.entries(PRESETS).find(([, own]) => spelledOut(own) === spelledOut(parameters));
  return `${preset?.[0] ?? spelledOut(parameters)}#${seed}`;
}

export const freshGame = (parameters: Parameters): GameId => ({ parameters, seed: String(freshSeed() % FRESH_SEEDS) });

export function whyNotPossible(parameters: Parameters): string | undefined {
  for (const name of FIELD_NAMES) {
    const { letter, title, least, most } = FIELDS[name];
    if (!(parameters[name] >= least && parameters[name] <= most)) return `${title} (${letter}) must be from ${least} to ${most}.`;
  }
  const { operations, inputs, radius, memory } = parameters;
  const fewest = inputs - 1 + memory;
  if (operations < fewest) return `So many inputs${memory ? ', and memory,' : ''} need at least ${fewest} operations.`;
  const smallest = 1 + Math.ceil(operations / 2);
  return radius < smallest ? `So many operations need a board radius of at least ${smallest}.` : undefined;
}

/** `parameters#seed`, in any letter case and with any spaces. Fields that are left out are those of the preset, or of `medium`. */
export function parseGameId(typed: string): GameId | Refusal {
  const [written = '', seed, ...more] = typed.toLowerCase().replace(/\s/g, '').split('#');
  const [, preset, fields = ''] = /^(easy|medium|hard)?((?:[oirhm]\d+)*)$/.exec(written) ?? [];
  if (!preset && !fields)
    return {
      refusal: `${quoted(typed)} is not a game ID. One starts with easy, medium, hard or parameters such as o3i2r3h25m0, as in easy#42.`,
    };
  if (more.length > 0 || (seed !== undefined && !SEED.test(seed)))
    return { refusal: 'The seed, after the #, is 1 to 32 letters and digits.' };

  const parameters: Record<keyof Parameters, number> = { ...PRESETS[(preset ?? 'medium') as keyof typeof PRESETS] };
  for (const [, letter, digits] of fields.matchAll(/(\D)(\d+)/g))
    parameters[FIELD_NAMES.find((name) => FIELDS[name].letter === letter)!] = Number(digits);
  const refusal = whyNotPossible(parameters);
  return refusal ? { refusal } : seed === undefined ? freshGame(parameters) : { parameters, seed };
}

const TITLE = 'Random puzzle ';

export const titleFor = (id: GameId): string => TITLE + gameIdText(id);

/** A puzzle keeps its game ID in its title. */
export function gameIdIn(title: string): GameId | undefined {
  const id = title.startsWith(TITLE) && title.includes('#') ? parseGameId(title.slice(TITLE.length)) : undefined;
  return id && 'seed' in id ? id : undefined;
}
