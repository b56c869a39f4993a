import type { DebugProtocol } from '@vscode/debugprotocol';
import { counted, quoted } from '../../base';
import { isOver, suiteStateText, type Hit, type Listener, type Session, type Stop, type SuiteState } from '../../run';
import type { Breakpoints } from './breakpoints';
import type { Client } from './client';

export const THREAD = 1;

/** A new stop is reported only once edits have paused this long, so that the Call Stack does not flicker with each key. */
const EDIT_PAUSE_MILLISECONDS = 400;

export const FAILURE_FILTERS: DebugProtocol.ExceptionBreakpointsFilter[] = [
  { filter: 'mismatch', label: 'Mismatch', description: 'Stop when an output is not the one expected.', default: true },
  { filter: 'timeout', label: 'Timeout', description: 'Stop when the board stalls or runs out of cycles.', default: true },
];

const verdictText = (progress: SuiteState): string => Object.values(suiteStateText(progress, 0)).join(' ');

function describe({ progress, playthrough }: Session): string {
  if (isOver(progress)) return verdictText(progress);
  const phase = playthrough?.within?.phase;
  return `Cycle ${playthrough?.shown.cycle ?? 0}${phase ? `: ${phase} phase` : ''}`;
}

/** Tells a client what a session does, whether the client asked for it or the board did. */
export class Reporter implements Listener {
  /** The verdicts to stop at. */
  filters: readonly string[] = FAILURE_FILTERS.map(({ filter }) => filter);
  /** Whether the client believes that the run is moving, as it does until the first stop. */
  running = true;
  /** With a test named at launch, the others do not count. */
  oneTest = false;
  private session: Session | undefined;
  private lines: string[] = [];
  private lastDescription: string | undefined;
  private editTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: Client,
    private readonly breakpoints: Breakpoints,
    private readonly onStale: () => void,
  ) {}

  attach(session: Session): void {
    this.session = session;
    session.listeners.add(this);
  }

  detach(): void {
    clearTimeout(this.editTimer);
    this.flush();
    this.session?.listeners.delete(this);
    this.session = undefined;
  }

  changed(): void {
    this.flush();
    if (this.session?.playing) this.reportRunning();
  }

  logged({ text }: Hit): void {
    this.lines.push(text);
  }

  stopped({ reason, hits = [] }: Stop): void {
    const { session } = this;
    if (!session) return;
    this.flush();
    this.onStale();
    const { progress } = session;
    const [hit] = hits;
    if (hit) {
      const description = `Cycle ${hit.cycle}: ${hit.text}`;
      const kind = 'tile' in hit.breakpoint ? 'breakpoint' : 'data breakpoint';
      return this.stop({ reason: kind, description, text: hit.text, hitBreakpointIds: this.breakpoints.idsOf(hits) });
    }
    const description = describe(session);
    if (reason === 'edit') return this.running ? this.stop({ reason: 'entry', description }) : this.refreshAfterEdit(description);
    if (progress.kind === 'failed' && this.filters.includes(progress.result.verdict)) {
      if (progress.test === session.test) return this.stop({ reason: 'exception', description, text: description });
      if (reason === 'verdict' && !this.oneTest) return this.showOtherFailure(session);
    }
    if (reason === 'verdict') return this.end();
    this.stop({ reason, description });
  }

  /** Gives the verdict and ends the debugging. */
  end(): void {
    const { session, client } = this;
    const result = session?.playthrough?.timeline.run.result;
    if (session && isOver(session.progress)) {
      const { progress } = session;
      const aside = this.oneTest && progress.kind === 'failed' && progress.test !== session.test;
      if (result?.verdict === 'pass') client.print(`Test ${quoted(result.name)} passed in ${counted(result.cycles, 'cycle')}.`);
      client.print(verdictText(progress), progress.kind === 'failed' ? 'stderr' : 'console');
      client.notify<DebugProtocol.ExitedEvent>('exited', { exitCode: Number(progress.kind === 'failed' && !aside) });
    }
    this.detach();
    client.notify('terminated');
  }

  private showOtherFailure(session: Session): void {
    // Deferred, since the session is still telling its other listeners of this stop.
    queueMicrotask(() => session.toFailure());
  }

  /** Leaves the focus with whoever is editing. The client then keeps its frame, and must be told to read the variables again. */
  private refreshAfterEdit(description: string): void {
    const refreshVariables = (): void =>
      this.client.notify<DebugProtocol.InvalidatedEvent>('invalidated', { areas: ['variables'] });
    refreshVariables();
    clearTimeout(this.editTimer);
    if (description === this.lastDescription) return;
    this.editTimer = setTimeout(() => {
      this.stop({ reason: 'entry', description, preserveFocusHint: true });
      refreshVariables();
    }, EDIT_PAUSE_MILLISECONDS);
  }

  private reportRunning(): void {
    clearTimeout(this.editTimer);
    if (this.running) return;
    this.running = true;
    this.client.notify<DebugProtocol.ContinuedEvent>('continued', { threadId: THREAD, allThreadsContinued: true });
  }

  private stop(body: DebugProtocol.StoppedEvent['body']): void {
    // VS Code goes on showing the last stop until it hears that the run has continued.
    this.reportRunning();
    this.running = false;
    this.lastDescription = body.description;
    this.client.notify<DebugProtocol.StoppedEvent>('stopped', { ...body, threadId: THREAD, allThreadsStopped: true });
  }

  private flush(): void {
    if (this.lines.length > 0) this.client.print(this.lines.splice(0).join('\n'), 'stdout');
  }
}
