import { computed, effect, signal } from '@preact/signals';
import { DIRECTIONS } from '../../src/board/hex';
import { MOST_PINS, MOST_WAVE_CYCLES, samePin, type Pin } from '../../src/session/marks';
import { send } from '../host';
import { frame, marks, tell, test } from '../state';

const PIXELS_A_CYCLE = { least: 0.5, usual: 44, most: 120 };
const STREAMS_AT_FIRST = 6;

/** A value for each pin in each cycle from `from` on. */
export interface Waves {
  readonly pins: readonly Pin[];
  readonly from: number;
  readonly values: Float64Array;
}

const hidden = signal(false);
const pins = computed(() => marks.value.pins);
export const showsWaves = computed(() => !hidden.value && pins.value.length > 0);

export const isPinned = (pin: Pin): boolean => pins.value.some((other) => samePin(pin, other));

/** Pins them all, or if they all are, unpins them. */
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

/** With nothing pinned, the test's streams are. */
export function toggleWaves(): void {
  if (pins.value.length > 0) return void (hidden.value = !hidden.value);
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

// The view turns a page when the cursor leaves it, and otherwise stands still.
effect(() => {
  const [now, count, first] = [cycle.value, cyclesInView.value, firstInView.peek()];
  if (plotWidth.value === 0) return;
  if (now < first || now >= first + count) centreOn(now);
});

export const waves = signal<Waves | undefined>(undefined);
let asked: { readonly number: number; readonly question: string; readonly about: Omit<Waves, 'values'> } | undefined;
const waiting = signal(false);

// One question at a time, so that a fast run never piles them up.
effect(() => {
  if (!showsWaves.value || waiting.value) return;
  const [about, cycles] = [{ pins: pins.value, from: firstInView.value }, cyclesInView.value + 1];
  const question = JSON.stringify([about, frame.value?.run, Math.min(about.from + cycles, frame.value?.reached ?? 0)]);
  if (question === asked?.question) return;
  asked = { number: (asked?.number ?? 0) + 1, question, about };
  waiting.value = true;
  send({ kind: 'waves', number: asked.number, ...about, cycles: Math.min(cycles, MOST_WAVE_CYCLES) });
});

export function takeWaves({ number, values }: { number: number; values: Float64Array }): void {
  if (number !== asked?.number) return;
  waves.value = { ...asked.about, values };
  waiting.value = false;
}
