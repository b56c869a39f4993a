import { signal } from '@preact/signals';

/** Whole seconds of play. */
export const seconds = signal(0);

let milliseconds = 0;
let since: number | undefined;
let timer = 0;

export function runClock(running: boolean): void {
  const now = performance.now();
  milliseconds += now - (since ?? now);
  since = running ? now : undefined;
  seconds.value = Math.floor(milliseconds / 1000);
  clearTimeout(timer);
  if (running) timer = setTimeout(runClock, 1000 - (milliseconds % 1000), true);
}

export function setClock(time: number): void {
  const running = since !== undefined;
  milliseconds = 1000 * time;
  since = undefined;
  runClock(running);
}

export function clockText(time: number): string {
  const hours = Math.floor(time / 3600);
  const minutes = Math.floor(time / 60) % 60;
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(time % 60)}`;
}
