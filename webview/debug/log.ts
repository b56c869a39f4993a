import { signal } from '@preact/signals';
import type { LogLine } from '../../src/session/run-log';

/** The latest lines of the run's log points. */
export const logLines = signal<readonly LogLine[]>([]);
