import type { ScriptOutcome } from '../../../text';

/** What the sandbox's worker says about a job: each test's number as it begins, and then the outcome. */
export type SandboxMessage = number | ScriptOutcome;
