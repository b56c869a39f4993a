import type * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { AgesOf, SetUp, StartSolver } from '../../features';
import type { FileContent } from '../../text';
import type { StartSandbox } from '../workers/sandbox/pool';
import type { WatchFolder } from './workspace/folder-follower';
import type { TextInFront } from './workspace/text-in-front';
import type { WorkspaceFiles } from './workspace/workspace-files';

/** What differs between the Node extension host and the one in a web worker, which has none of the optional parts. */
export interface Platform {
  languageClient(files: WorkspaceFiles, textInFront: TextInFront): BaseLanguageClient | Promise<BaseLanguageClient>;
  readonly startSolver: StartSolver;
  readonly startSandbox: StartSandbox;
  readonly readFromDisk?: (path: string) => Promise<FileContent>;
  readonly watchFolder?: WatchFolder;
  readonly userHome?: vscode.Uri;
  /** Empty if git has none for this folder. */
  readonly gitUserName?: (folder: string) => string;
  readonly boardAges?: AgesOf;
  readonly initRepository?: (folder: string) => SetUp;
}
