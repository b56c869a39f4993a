import { computed, effect, signal } from '@preact/signals-core';
import { DIRECTIONS } from '../../../../src/model';
import { MOST_PINS, MOST_WAVE_CYCLES, samePin, type Lanes, type Pin } from '../../../../src/run';
import type { EditorState } from '../state/editor-state';

const PIXELS_A_CYCLE = { least: 0.5, usual: 44, most: 120 };
const STREAMS_AT_FIRST = 6;

/** The lanes of each pin, from cycle `from` on. */
export interface Waves {
  readonly pins: readonly Pin[];
  readonly from: number;
  readonly lanes: readonly Lanes[];
}

/** What is pinned, which cycles are in view, and their values, which it asks of the host. */
export class Waveforms {
  private readonly hidden = signal(false);
  private readonly firstInView = signal(1);
  private readonly waiting = signal(false);
  private asked: { readonly number: number; readonly question: string; readonly about: Omit<Waves, 'lanes'> } | undefined;

  readonly pins = computed(() => this.state.run.marks.value.pins);
  readonly areShown = computed(() => !this.hidden.value && this.pins.value.length > 0);
  readonly waves = signal<Waves | undefined>(undefined);
  readonly plotWidth = signal(0);
  readonly cycleWidth = signal(PIXELS_A_CYCLE.usual);
  readonly cyclesInView = computed(() =>
    Math.max(1, Math.min(MOST_WAVE_CYCLES, Math.floor(this.plotWidth.value / this.cycleWidth.value))),
  );

  constructor(private readonly state: EditorState) {
    effect(() => this.keepPresentInView());
    effect(() => this.askForWaves());
  }

  isPinned(pin: Pin): boolean {
    return this.pins.value.some((other) => samePin(pin, other));
  }

  /** Pins those that are not pinned yet. If all are pinned, unpins them. */
  togglePins(chosen: readonly Pin[]): void {
    const { host, notice, run } = this.state;
    const before = this.pins.value;
    const added = chosen.filter((pin) => !this.isPinned(pin));
    const pins = added.length > 0 ? [...before, ...added] : before.filter((pin) => !chosen.some((other) => samePin(pin, other)));
    if (pins.length > MOST_PINS) return notice.tell(`At most ${MOST_PINS} waveforms can be pinned.`);
    this.hidden.value = false;
    // Set ahead of the host's answer, so that a quick second change builds on this one.
    run.marks.value = { ...run.marks.value, pins };
    host.send({ kind: 'setPins', pins });
  }

  /** Shows or hides the waveforms. If nothing is pinned, pins the test's streams. */
  toggle(): void {
    if (this.pins.value.length > 0) {
      this.hidden.value = !this.hidden.value;
      return;
    }
    const test = this.state.run.test.value;
    const names = { in: test?.inputs.map(({ name }) => name) ?? [], out: test?.recorded ?? [] };
    const streams = DIRECTIONS.flatMap((direction) => names[direction].map((stream) => ({ direction, stream })));
    if (streams.length > 0) this.togglePins(streams.slice(0, STREAMS_AT_FIRST));
    else this.state.notice.tell('Pin a tile to see its waveform: put the cursor on it and press Shift+W.');
  }

  zoomBy(factor: number): void {
    this.cycleWidth.value = Math.min(PIXELS_A_CYCLE.most, Math.max(PIXELS_A_CYCLE.least, this.cycleWidth.value * factor));
    this.centreOn(this.state.run.cycle.value);
  }

  scrollBy(pixels: number): void {
    const cycles = Math.sign(pixels) * Math.ceil(Math.abs(pixels) / this.cycleWidth.value);
    this.scrollTo(this.firstInView.value + cycles, this.state.run.frame.value?.reached ?? 0);
  }

  take({ number, lanes }: { number: number; lanes: readonly Lanes[] }): void {
    if (number !== this.asked?.number) return;
    this.waves.value = { ...this.asked.about, lanes };
    this.waiting.value = false;
  }

  /** Stops short of `first` if the view would then reach beyond the cycle `last`. */
  private scrollTo(first: number, last: number): void {
    this.firstInView.value = Math.max(1, Math.min(first, last - this.cyclesInView.value + 1));
  }

  private centreOn(cycle: number): void {
    this.scrollTo(cycle - Math.floor(this.cyclesInView.value / 2), this.state.run.frame.peek()?.lastCycle ?? 0);
  }

  private keepPresentInView(): void {
    const cycle = this.state.run.cycle.value;
    const count = this.cyclesInView.value;
    // Peeking, so that scrolling by hand is not undone at once.
    const first = this.firstInView.peek();
    if (this.plotWidth.value > 0 && (cycle < first || cycle >= first + count)) this.centreOn(cycle);
  }

  /** One question at a time, so that a fast run never piles them up. */
  private askForWaves(): void {
    if (!this.areShown.value || this.waiting.value) return;
    const frame = this.state.run.frame.value;
    const about = { pins: this.pins.value, from: this.firstInView.value };
    const cycles = this.cyclesInView.value + 1;
    const question = JSON.stringify([about, frame?.run, Math.min(about.from + cycles, frame?.reached ?? 0)]);
    if (question === this.asked?.question) return;
    this.asked = { number: (this.asked?.number ?? 0) + 1, question, about };
    this.waiting.value = true;
    this.state.host.send({ kind: 'waves', number: this.asked.number, ...about, cycles: Math.min(cycles, MOST_WAVE_CYCLES) });
  }
}
