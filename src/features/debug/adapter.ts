import type { DebugProtocol } from '@vscode/debugprotocol';
import * as v from 'valibot';
import { LARGEST_SEED } from '../../base';
import { findTest, missingTestText } from '../../model';
import { isOver, type Session } from '../../run';
import { Breakpoints } from './breakpoints';
import { Client } from './client';
import type { Debuggee, DebugHost } from './debuggee';
import { Inspector } from './inspector';
import { FAILURE_FILTERS, Reporter, THREAD } from './reporter';

const CAPABILITIES: DebugProtocol.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsDataBreakpoints: true,
  supportsEvaluateForHovers: true,
  supportsStepBack: true,
  supportsStepInTargetsRequest: true,
  supportsRestartRequest: true,
  supportsTerminateRequest: true,
  exceptionBreakpointFilters: FAILURE_FILTERS,
};

const BAD_SEED = `"seed" must be a whole number from 0 to ${LARGEST_SEED}.`;
const NO_PROGRAM = '"program" must be the path of a .hexpuzzle file.';
const launchArguments = v.object(
  {
    program: v.pipe(v.string(NO_PROGRAM), v.nonEmpty(NO_PROGRAM)),
    test: v.optional(v.pipe(v.union([v.string(), v.number()], '"test" must be the name of a test.'), v.transform(String))),
    seed: v.optional(
      v.pipe(v.number(BAD_SEED), v.integer(BAD_SEED), v.minValue(0, BAD_SEED), v.maxValue(LARGEST_SEED, BAD_SEED)),
    ),
    stopOnEntry: v.optional(v.boolean('"stopOnEntry" must be true or false.')),
    noDebug: v.optional(v.boolean()),
  },
  NO_PROGRAM,
);
type Launch = v.InferOutput<typeof launchArguments>;

interface Launched {
  readonly debuggee: Debuggee;
  readonly inspector: Inspector;
  readonly launch: Launch;
  /** True if the debugger takes over the board's run where it stands. */
  readonly joinsRun: boolean;
}

/** A handler gives the body of its response. */
type Handlers = Record<string, (parameters: never) => unknown>;

/** The Debug Adapter Protocol over a session, with no transport of its own. */
export class DebugAdapter {
  private readonly client: Client;
  private readonly breakpoints: Breakpoints;
  private readonly reporter: Reporter;
  private launched: Launched | undefined;
  private configured = false;
  private queue: Promise<void> = Promise.resolve();
  /** Runs after the current response is sent, since a client must get a response before the events that it causes. */
  private next: (() => void) | undefined;

  constructor(
    private readonly host: DebugHost,
    transmit: (message: DebugProtocol.ProtocolMessage) => void,
  ) {
    this.client = new Client(host, transmit);
    this.breakpoints = new Breakpoints(host, this.client);
    this.reporter = new Reporter(this.client, this.breakpoints, () => this.launched?.inspector.forget());
  }

  /** Requests are answered in order. The promise resolves when this one has been answered. */
  receive(request: DebugProtocol.Request): Promise<void> {
    this.queue = this.queue.then(() => this.answer(request));
    return this.queue;
  }

  dispose(): void {
    const { debuggee } = this.launched ?? {};
    this.launched = undefined;
    this.reporter.detach();
    if (!debuggee) return;
    debuggee.session.debugger = undefined;
    debuggee.session.marks.setBreakpoints({ data: [] });
    debuggee.session.pause();
    debuggee.close();
  }

  private readonly handlers: Handlers = {
    initialize: (parameters: DebugProtocol.InitializeRequestArguments) => {
      this.client.greet(parameters);
      this.next = () => this.client.notify('initialized');
      return { ...CAPABILITIES, supportsFunctionBreakpoints: this.host.showsBoard };
    },
    launch: (parameters: unknown) => this.launch(parameters),
    configurationDone: () => {
      if (!this.configured && this.launched) this.next = () => this.start();
      this.configured = true;
    },
    restart: ({ arguments: launch }: DebugProtocol.RestartArguments) => this.restart(launch ?? this.state.launch),
    terminate: () => {
      this.next = () => this.terminate();
    },
    disconnect: () => this.dispose(),

    setBreakpoints: async (parameters: DebugProtocol.SetBreakpointsArguments) => ({
      breakpoints: await this.breakpoints.setInFile(parameters),
    }),
    setDataBreakpoints: (parameters: DebugProtocol.SetDataBreakpointsArguments) => ({
      breakpoints: this.breakpoints.setData(parameters),
    }),
    setFunctionBreakpoints: (parameters: DebugProtocol.SetFunctionBreakpointsArguments) => ({
      breakpoints: this.breakpoints.setFunctions(parameters),
    }),
    setExceptionBreakpoints: ({ filters }: DebugProtocol.SetExceptionBreakpointsArguments) => {
      this.reporter.filters = filters;
    },

    continue: () => {
      this.move(() => this.resume());
      return { allThreadsContinued: true };
    },
    next: () => this.stepOnward((session) => session.step()),
    stepIn: ({ targetId = 0 }: DebugProtocol.StepInArguments) => {
      const path = this.inspector.offered.get(targetId);
      return path ? this.move((session) => session.enter(path)) : this.stepOnward((session) => session.stepPhase());
    },
    stepOut: () => this.move((session) => session.stepOut()),
    stepBack: () => this.move((session) => session.stepBack()),
    reverseContinue: () => this.move((session) => session.reverse()),
    pause: () => {
      const { session } = this.state.debuggee;
      this.next = () => session.pause();
    },

    threads: () => ({ threads: [{ id: THREAD, name: 'Board' }] }),
    stackTrace: (parameters: DebugProtocol.StackTraceArguments) => this.inspector.stackTrace(parameters),
    scopes: (parameters: DebugProtocol.ScopesArguments) => this.inspector.scopes(parameters),
    variables: (parameters: DebugProtocol.VariablesArguments) => this.inspector.variables(parameters),
    evaluate: (parameters: DebugProtocol.EvaluateArguments) => this.inspector.evaluate(parameters),
    dataBreakpointInfo: (parameters: DebugProtocol.DataBreakpointInfoArguments) => this.inspector.dataBreakpointInfo(parameters),
    stepInTargets: (parameters: DebugProtocol.StepInTargetsArguments) => this.inspector.stepInTargets(parameters),
  };

  private get state(): Launched {
    if (!this.launched) throw new Error('No file has been launched.');
    return this.launched;
  }

  private get inspector(): Inspector {
    return this.state.inspector;
  }

  private async answer(request: DebugProtocol.Request): Promise<void> {
    try {
      const handler = Object.hasOwn(this.handlers, request.command) ? this.handlers[request.command] : undefined;
      if (!handler) throw new Error(`The ${request.command} request is not supported.`);
      this.client.respond(request, { success: true, body: await handler((request.arguments ?? {}) as never) });
      this.next?.();
    } catch (error) {
      this.client.respond(request, { success: false, message: (error as Error).message });
    }
    this.next = undefined;
  }

  private async launch(parameters: unknown, lastSeed?: number): Promise<void> {
    const launch = v.parse(launchArguments, parameters);
    this.dispose();
    const debuggee = await this.host.open(this.host.idOf(launch.program), () => this.terminate());
    if (typeof debuggee === 'string') throw new Error(debuggee);
    const { session, map } = debuggee;
    const { puzzle } = map.loaded;
    const test = launch.test === undefined ? session.test : findTest(puzzle.tests, launch.test);
    if (test === undefined) {
      debuggee.close();
      throw new Error(missingTestText(puzzle.tests, launch.test ?? ''));
    }
    const asksForNewRun = [lastSeed, launch.test, launch.seed].some((given) => given !== undefined) || launch.noDebug;
    const joinsRun = !asksForNewRun && session.isUnderWay;
    session.debugger = { seed: launch.seed, resume: () => this.resume() };
    session.seed = lastSeed ?? session.seed;
    if (joinsRun) session.pause();
    else session.chooseTest(test);
    this.launched = { debuggee, inspector: new Inspector(debuggee, this.client), launch, joinsRun };
    this.reporter.oneTest = launch.test !== undefined;
    if (launch.noDebug) {
      debuggee.setBreakpoints([]);
      debuggee.setWatches?.([]);
    } else this.breakpoints.attach(debuggee);
    if (this.configured) this.next = () => this.start();
  }

  /** With the file as it is now, and the same seed, so that the run meets the same fault. */
  private async restart(parameters: unknown): Promise<void> {
    try {
      await this.launch(parameters, this.state.debuggee.session.seed);
    } catch (error) {
      this.terminate();
      throw error;
    }
  }

  private start(): void {
    const { debuggee, launch, joinsRun } = this.state;
    const { session } = debuggee;
    this.reporter.detach();
    if (joinsRun) {
      this.reporter.attach(session);
      return this.reporter.stopped({ reason: 'entry', hits: session.stop?.hits });
    }
    if (launch.noDebug) this.reporter.filters = [];
    if (launch.stopOnEntry && !launch.noDebug) this.reporter.attach(session);
    session.marks.setInside([]);
    session.chooseTest(session.test);
    this.reporter.attach(session);
    if (!launch.stopOnEntry || launch.noDebug) session.play();
  }

  private terminate(): void {
    this.dispose();
    this.client.notify('terminated');
  }

  private move(motion: (session: Session) => void): void {
    const { session } = this.state.debuggee;
    this.next = () => {
      this.reporter.running = true;
      motion(session);
    };
  }

  /** Continuing after the verdict ends the debugging. */
  private resume(): void {
    const { session } = this.state.debuggee;
    if (isOver(session.progress)) this.reporter.end();
    else session.play();
  }

  /** Stepping past the last cycle ends the debugging. A board that has stalled can be stepped on to its cycle limit. */
  private stepOnward(motion: (session: Session) => void): void {
    this.move((session) => {
      const { playthrough, progress } = session;
      if (isOver(progress) && playthrough?.head.cycle === playthrough?.timeline.run.lastCycle) this.reporter.end();
      else motion(session);
    });
  }
}
