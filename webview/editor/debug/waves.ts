import { computed, effect, signal } from '@preact/signals';
import { DIRECTIONS } from '../../../src/model';
import { MOST_PINS, MOST_WAVE_CYCLES, samePin, type Lanes, type Pin } from '../../../src/run';
import { send } from '../../shared/host';
import { frame, marks, tell, test } from '../state';

const PIXELS_A_CYCLE = { least: 0.5, usual: 44, most: 120 };
const STREAMS_AT_FIRST = 6;

/** The lanes of each pin, from cycle `from` on. */
export interface Waves {
  readonly pins: readonly Pin[];
  readonly from: number;
  readonly lanes: readonly Lanes[];
}

const hidden = signal(false);
const pins = computed(() => marks.value.pins);
export const showsWaves = computed(() => !hidden.value && pins.value.length > 0);

export const isPinned = (pin: Pin): boolean => pins.value.some((other) => samePin(pin, other));

/** Pins those that are not pinned yet. If all are pinned, unpins them. */
export function togglePins(chosen: readonly Pin[]): void {
  const added = chosen.filter((pin) => !isPinned(pin));
  const next =
    added.length > 0 ? [...pins.value, ...added] : pins.value.filter((pin) => !chosen.some((other) => samePin(pin, other)));
  if (next.length > MOST_PINS) return tell(`At most ${MOST_PINS} waveforms can be pinned.`);
  hidden.value = false;
  // At once, so that a quick second change builds on this one.
  marks.value = { ...marks.value, pins: next };
  send({ kind: 'setPins', pins: next });
}

/** Shows or hides the waveforms. If nothing is pinned, pins the test's streams. */
export function toggleWaves(): void {
  if (pins.value.length > 0) {
    hidden.value = !hidden.value;
    return;
  }
  const names = { in: test.value?.inputs.map(({ name }) => name) ?? [], out: test.value?.recorded ?? [] };
  const streams = DIRECTIONS.flatMap((direction) => names[direction].map((stream) => ({ direction, stream })));
  if (streams.length > 0) togglePins(streams.slice(0, STREAMS_AT_FIRST));
  else tell('Pin a tile to see its waveform: put the cursor on it and press Shift+W.');
}

export const plotWidth = signal(0);
export const cycleWidth = signal(PIXELS_A_CYCLE.usual);
export const cyclesInView = computed(() =>
  Math.max(1, Math.min(MOST_WAVE_CYCLES, Math.floor(plotWidth.value / cycleWidth.value))),
);
const firstInView = signal(1);
const cycle = computed(() => frame.value?.cycle ?? 0);

/** No room is spent on cycles after the test's last. */
function centreOn(wanted: number): void {
  const count = cyclesInView.value;
  firstInView.value = Math.max(1, Math.min(wanted - (count >> 1), (frame.peek()?.lastCycle ?? 0) - count + 1));
}

export function zoomWaves(factor: number): void {
  cycleWidth.value = Math.min(PIXELS_A_CYCLE.most, Math.max(PIXELS_A_CYCLE.least, cycleWidth.value * factor));
  centreOn(cycle.value);
}

export function scrollWaves(pixels: number): void {
  const cycles = Math.sign(pixels) * Math.ceil(Math.abs(pixels) / cycleWidth.value);
  firstInView.value = Math.max(1, Math.min(firstInView.value + cycles, (frame.value?.reached ?? 0) - cyclesInView.value + 1));
}

// The view scrolls only when the present cycle leaves it.
effect(() => {
  const now = cycle.value;
  const count = cyclesInView.value;
  const first = firstInView.peek();
  if (plotWidth.value === 0) return;
  if (now < first || now >= first + count) centreOn(now);
});

export const waves = signal<Waves | undefined>(undefined);
let asked: { readonly number: number; readonly question: string; readonly about: Omit<Waves, 'lanes'> } | undefined;
const waiting = signal(false);

// One question at a time, so that a fast run never piles them up.
effect(() => {
  if (!showsWaves.value || waiting.value) return;
  const about = { pins: pins.value, from: firstInView.value };
  const cycles = cyclesInView.value + 1;
  const question = JSON.stringify([about, frame.value?.run, Math.min(about.from + cycles, frame.value?.reached ?? 0)]);
  if (question === asked?.question) return;
  asked = { number: (asked?.number ?? 0) + 1, question, about };
  waiting.value = true;
  send({ kind: 'waves', number: asked.number, ...about, cycles: Math.min(cycles, MOST_WAVE_CYCLES) });
});

export function takeWaves({ number, lanes }: { number: number; lanes: readonly Lanes[] }): void {
  if (number !== asked?.number) return;
  waves.value = { ...asked.about, lanes };
  waiting.value = false;
}
