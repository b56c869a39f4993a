import type * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { FileContent } from '../format/files';
import type { SetUp } from '../share/repository';
import type { StartSolver } from '../solve/report';
import type { WorkspaceFiles } from './workspace-files';

/** What differs between the Node extension host and the one in a web worker, which has none of the optional parts. */
export interface Platform {
  languageClient(files: WorkspaceFiles): BaseLanguageClient | Promise<BaseLanguageClient>;
  readonly startSolver: StartSolver;
  readonly readFromDisk?: (path: string) => Promise<FileContent>;
  readonly userHome?: vscode.Uri;
  readonly initRepository?: (folder: string) => SetUp;
}
