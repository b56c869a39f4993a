import type { JSX } from 'preact';
import type { Measure } from '../../../../src/model';
import type { Award } from '../../model/features/awards';

const HEXAGON = 'M0-20 17.3-10v20L0 20l-17.3-10v-20z';
const RAYS = 'M13-22.5l2.5-4.3M26 0h5M13 22.5l2.5 4.3M-13 22.5l-2.5 4.3M-26 0h-5M-13-22.5l-2.5-4.3';
/** A clock, a tile, and two linked ports. */
const EMBLEMS: Record<Measure, string> = {
  cycles: 'M0-8a8 8 0 1 0 .01 0M0-4.5V0l3.5 2',
  tiles: 'M0-8.5 7.4-4.2v8.4L0 8.5l-7.4-4.3v-8.4z',
  links: 'M-5 2a3 3 0 1 0 .01 0M5-8a3 3 0 1 0 .01 0M-2.8 2.8l5.6-5.6',
};

/** Struck in gold at par, with rays under par, and else an empty setting. */
export function Medal({ award: { measure, medal } }: { award: Award }): JSX.Element {
  const about = medal ? ({ role: 'img', 'aria-label': `Medal, ${medal}` } as const) : { 'aria-hidden': true };
  return (
    <svg class={medal ? 'medal won' : 'medal'} viewBox="-28 -28 56 56" {...about}>
      {medal === 'under par' && <path class="rays" d={RAYS} />}
      <path class="body" d={HEXAGON} transform="scale(1.12)" />
      {medal && <path class="shine" d="M0-20 17.3-10-17.3 10v-20z" transform="scale(1.12)" />}
      {medal && <path class="rim" d={HEXAGON} transform="scale(.86)" />}
      <path class="emblem" d={EMBLEMS[measure]} />
    </svg>
  );
}
