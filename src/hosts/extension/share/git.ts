import * as vscode from 'vscode';

// As much of the API of VS Code's own git extension as is used here.

export const GIT_STATUS = { indexDeleted: 2, indexRenamed: 3, deleted: 6 } as const;

export interface GitChange {
  readonly uri: vscode.Uri;
  readonly originalUri: vscode.Uri;
  readonly status: number;
}

export interface GitRepository {
  readonly state: {
    readonly mergeChanges: readonly GitChange[];
    readonly indexChanges: readonly GitChange[];
    readonly workingTreeChanges: readonly GitChange[];
    readonly onDidChange: vscode.Event<void>;
  };
  status(): Promise<void>;
}

export interface GitApi {
  readonly git: { readonly path: string };
  readonly repositories: readonly GitRepository[];
  readonly onDidOpenRepository: vscode.Event<GitRepository>;
  getRepository(uri: vscode.Uri): GitRepository | null;
  toGitUri(uri: vscode.Uri, ref: string): vscode.Uri;
}

interface GitExtension {
  readonly enabled: boolean;
  readonly onDidChangeEnablement: vscode.Event<boolean>;
  getAPI(version: 1): GitApi;
}

const gitExtension = (): vscode.Extension<GitExtension> | undefined => vscode.extensions.getExtension('vscode.git');

export function gitApi(): GitApi | undefined {
  const git = gitExtension();
  return git?.isActive && git.exports.enabled ? git.exports.getAPI(1) : undefined;
}

/** Never settles where there is no git. */
export async function whenGitIsOn(): Promise<GitApi> {
  const git = await gitExtension()?.activate();
  const enabled = await new Promise<GitExtension>((resolve) => {
    if (git?.enabled) resolve(git);
    else git?.onDidChangeEnablement((isOn) => isOn && resolve(git));
  });
  // Newer versions say that git is on a moment before they can give the API.
  return enabled.getAPI(1);
}
