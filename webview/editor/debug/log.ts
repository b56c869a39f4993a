import { signal } from '@preact/signals';
import type { LogLine } from '../../../src/run';

/** The latest lines of the run's log points. */
export const logLines = signal<readonly LogLine[]>([]);
