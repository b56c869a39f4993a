import type * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import type { FileContent } from '../format/files';
import type { StartSolver } from '../solve/report';

/** What differs between the Node extension host and the one in a web worker, which has none of the optional parts. */
export interface Platform {
  languageClient(options: LanguageClientOptions): BaseLanguageClient | Promise<BaseLanguageClient>;
  readonly startSolver: StartSolver;
  readonly readFromDisk?: (path: string) => Promise<FileContent>;
  readonly userHome?: vscode.Uri;
  /** Gives what it wrote. */
  readonly initRepository?: (folder: string) => readonly string[];
}
