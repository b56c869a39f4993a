import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { git, gitOutput, preferGit } from './git';

test('the git that the editor has found is run, and else the one on the PATH', async () => {
  onTestFinished(() => preferGit(() => undefined));
  preferGit(() => 'C:\\No Git Here\\git.exe');
  expect(() => git('.', '--version')).toThrow(/Cannot run git: .*No Git Here/);
  await expect(gitOutput('.', ['--version'])).rejects.toThrow(/Cannot run git: .*No Git Here/);
  for (const found of [which.sync('git'), undefined]) {
    preferGit(() => found);
    expect(git('.', '--version').output).toMatch(/^git version/);
  }
});
