import * as vscode from 'vscode';
import { findTest, stemOf } from '../../../model';
import type { AttachedDebugger } from '../../../run';
import { sourceBreakpoints } from '../board/board-breakpoints';
import type { OpenBoards } from '../board/open-boards';
import { targetOf } from '../workspace/switch-editor';
import { groupShowingText, showBesideText } from './beside-text';
import { inlineAdapter, pathOf, uriOf } from './inline-adapter';
import { hoverFormulas, inlineValues } from './text-values';

const TYPE = 'hexpuzzle';

function configurationFor(uri: vscode.Uri, linked?: ReadonlySet<string>): vscode.DebugConfiguration {
  const isOurs = (file: string): boolean => file === uri.toString() || !!linked?.has(file);
  const breakpoints = sourceBreakpoints().filter(({ enabled, location }) => enabled && isOurs(location.uri.toString()));
  return {
    type: TYPE,
    request: 'launch',
    name: `Debug ${stemOf(uri.path)}`,
    program: pathOf(uri),
    // With nothing to stop at, a run that passes would be over before the player had seen the debugger.
    stopOnEntry: breakpoints.every(({ logMessage }) => logMessage),
    // The console takes room from the board.
    internalConsoleOptions: breakpoints.some(({ logMessage }) => logMessage) ? 'openOnSessionStart' : 'neverOpen',
  };
}

/** The board runs its unsaved text, so nothing need be saved first. */
export const debug = (
  uri: vscode.Uri,
  linked: ReadonlySet<string> | undefined,
  test?: string,
  seed?: number,
): Thenable<boolean> =>
  vscode.debug.startDebugging(
    vscode.workspace.getWorkspaceFolder(uri),
    { ...configurationFor(uri, linked), test, seed },
    {
      suppressSaveBeforeStart: true,
    },
  );

const CONFIGURATIONS: vscode.DebugConfigurationProvider = {
  /** F5 with no launch.json gives an empty configuration. */
  resolveDebugConfiguration(_folder, configuration) {
    const uri = targetOf(undefined);
    return configuration.program || !uri ? configuration : { ...configurationFor(uri), ...configuration };
  },

  resolveDebugConfigurationWithSubstitutedVariables(folder, configuration) {
    const program: unknown = configuration.program;
    const isRelative = typeof program === 'string' && !/^([\\/]|[a-z][\w+.-]*:)/i.test(program);
    return folder && isRelative ? { ...configuration, program: pathOf(vscode.Uri.joinPath(folder.uri, program)) } : configuration;
  },
};

export function registerDebugger(boards: OpenBoards): vscode.Disposable[] {
  const linkedTo = (uri: vscode.Uri): ReadonlySet<string> | undefined => boards.find(uri)?.state?.loaded.linked;
  /** The text of a part or a puzzle, where someone has just set a breakpoint, belongs to the board that uses it. */
  function debuggerOf(uri: vscode.Uri): AttachedDebugger | undefined {
    const users = groupShowingText(uri)?.isActive
      ? boards.all.filter(({ state }) => state?.loaded.linked.has(uri.toString()))
      : [];
    return [boards.find(uri), ...users].find((board) => board?.session.debugger)?.session.debugger;
  }
  async function runTest(uri: string, name: string): Promise<void> {
    const board = await showBesideText(boards, uriOf(uri));
    board?.enqueue(({ shown }) => {
      board.session.chooseTest(findTest(shown.puzzle.tests, name) ?? board.session.test);
      board.session.play();
    });
  }
  return [
    vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, { createDebugAdapterDescriptor: () => inlineAdapter(boards) }),
    vscode.debug.registerDebugConfigurationProvider(TYPE, CONFIGURATIONS),
    vscode.languages.registerInlineValuesProvider(TYPE, inlineValues(boards)),
    vscode.languages.registerEvaluatableExpressionProvider(TYPE, hoverFormulas(boards)),
    vscode.commands.registerCommand('hexpuzzle.debug', (argument: unknown) => {
      const uri = targetOf(argument);
      const attached = uri && debuggerOf(uri);
      return attached ? attached.resume() : uri && debug(uri, linkedTo(uri));
    }),
    vscode.commands.registerCommand('hexpuzzle.debugTest', (uri: string, name: string) =>
      debug(uriOf(uri), linkedTo(uriOf(uri)), name),
    ),
    vscode.commands.registerCommand('hexpuzzle.runTest', runTest),
  ];
}
