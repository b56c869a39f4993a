import { grouped, type Job } from '../base';
import type { Puzzle } from '../model';
import { Timeline, valuesOf } from '../run';
import { customPorts } from './frames';
import type { Shot } from './to-view';

/** A longer test is shown cycle by cycle at first, and then in leaps to its end. */
const SHOTS = { most: 180, cycleByCycle: 120 };
const MOST_TILES = 5000;

export function cyclesToShow(last: number): number[] {
  const { most, cycleByCycle } = SHOTS;
  const leap = Math.max(1, (last - cycleByCycle) / (most - cycleByCycle));
  return Array.from({ length: Math.min(most, last) + 1 }, (_, shot) =>
    shot <= cycleByCycle ? shot : Math.round(cycleByCycle + (shot - cycleByCycle) * leap),
  );
}

export function whyNotFilmed({ board }: Puzzle): string | undefined {
  if (board.tiles.length <= MOST_TILES) return undefined;
  return `A GIF can show ${grouped(MOST_TILES)} tiles, and this board has ${grouped(board.tiles.length)}.`;
}

/** From cycle 0 to the test's verdict. The wait for silence after a strict test's last value is left out. */
export function* shotsOf(puzzle: Puzzle, test: number, seed: number): Job<Shot[]> {
  const timeline = new Timeline(puzzle, test, seed);
  const { run, top } = timeline;
  const head = timeline.head();
  while (!run.result) {
    yield* head.seek(head.cycle + timeline.stride);
    yield;
  }

  const shots: Shot[] = [];
  for (const cycle of cyclesToShow(Math.max(1, Math.min(run.result.cycles, timeline.end)))) {
    yield* head.seek(cycle);
    const { now } = head;
    const values = valuesOf(now.registers, top);
    shots.push({ cycle, values, customPorts: customPorts(top, now.registers), lastWrites: [...run.lastWritesAt(now)] });
    yield;
  }
  return shots;
}
