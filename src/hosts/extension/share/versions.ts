import * as vscode from 'vscode';
import { inWorkTree, isSameUri, nameOf } from '../../../base';
import { likeliestOriginal } from '../../../features';
import { isPuzzleName } from '../../../model';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { GIT_STATUS, gitApi, type GitApi, type GitRepository } from './git';

export interface Version {
  readonly uri: vscode.Uri;
  readonly label: string;
}

export const versionOf = (uri: vscode.Uri): Version => ({ uri, label: nameOf(uri.toString()) });

/** A file as it was last committed, under whatever name, and as it is now. Nothing outside a repository. */
export async function sinceHead(target: vscode.Uri, files: WorkspaceFiles): Promise<[Version, Version] | undefined> {
  const uri = vscode.Uri.parse(inWorkTree(target.toString()));
  const git = gitApi();
  const repository = git?.getRepository(uri);
  if (!git || !repository) return undefined;
  const isCommitted = 'text' in (await files.readAsItIs(git.toGitUri(uri, 'HEAD')));
  const original = isCommitted ? undefined : await originalOf(uri, git, repository, files);
  const label = original ? `${vscode.workspace.asRelativePath(original, false)} at HEAD` : 'HEAD';
  return [{ uri: git.toGitUri(original ?? uri, 'HEAD'), label }, versionOf(uri)];
}

/** Git knows of a rename only once it is staged. Until then it sees one file deleted and another new. */
async function originalOf(
  uri: vscode.Uri,
  git: GitApi,
  repository: GitRepository,
  files: WorkspaceFiles,
): Promise<vscode.Uri | undefined> {
  await repository.status();
  const changes = [...repository.state.indexChanges, ...repository.state.workingTreeChanges];
  const staged = changes.find((change) => change.status === GIT_STATUS.indexRenamed && isSameUri(change.uri, uri));
  if (staged) return staged.originalUri;

  const gone = [];
  for (const { uri: old, status } of changes) {
    if (!isPuzzleName(old.path) || (status !== GIT_STATUS.deleted && status !== GIT_STATUS.indexDeleted)) continue;
    const content = await files.readAsItIs(git.toGitUri(old, 'HEAD'));
    if ('text' in content) gone.push({ uri: old, text: content.text });
  }
  const now = await files.read(uri.toString());
  return 'text' in now ? likeliestOriginal(now.text, gone)?.uri : undefined;
}
