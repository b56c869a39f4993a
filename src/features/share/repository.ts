// What `init` puts into a repository. Nothing here fetches a package: the command is not published, so its name is anyone's to take.

/** Where the copy of the command for CI is committed. */
export const VENDORED = '.hexpuzzle';
/** `.cjs`, so that no package.json in the repository has a say in how it is loaded. */
export const COMMAND_FILE = 'hexpuzzle.cjs';
export const ATTRIBUTES = '*.hexpuzzle merge=hexpuzzle';

/** Each is a path from the folder, or a setting of git's. */
export type SetUp = Readonly<Record<'written' | 'updated' | 'kept', string[]>>;

/** A copy in git's own folder, which no checkout can change. A driver that runs it was set up by `init`. */
export const DRIVER_COMMAND = `"$(git rev-parse --git-common-dir)/hexpuzzle/${COMMAND_FILE}" merge`;

/**
 * Node exits with 1 for a crash, as the command does for a conflict. So the command merges into a copy of our version, and
 * that counts only once the report after it has been printed. In every other case git merges by lines.
 */
export const MERGE_DRIVER = [
  `report=$(cp %A %A.merged && node ${DRIVER_COMMAND} --json --marker-size %L %O %A.merged %B)`,
  `case $report in *'"clean":true'*) mv -f %A.merged %A && exit 0 ;; *'"clean":false'*) mv -f %A.merged %A && exit 1 ;; esac`,
  'rm -f %A.merged*',
  'echo "hexpuzzle: the merge driver failed, so git merges by lines." >&2',
  'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1',
].join('; ');

/** `folder` is the way from the top of the repository to the puzzles' own. */
export const workflow = (folder: string): string => `name: Hexpuzzle

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    working-directory: ${JSON.stringify(folder || '.')}

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      found: \${{ steps.solutions.outputs.found }}
    steps:
      - uses: actions/checkout@v4
      - id: solutions
        name: Look for solutions
        run: echo "found=$(git ls-files 'solutions/*.hexpuzzle' | wc -l)" >> "$GITHUB_OUTPUT"
      - if: steps.solutions.outputs.found != '0'
        run: node ${VENDORED}/${COMMAND_FILE} verify .

  scoreboard:
    needs: verify
    if: needs.verify.outputs.found != '0' && github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: scoreboard
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          ref: \${{ github.ref }}
      - run: node ${VENDORED}/${COMMAND_FILE} scores . --markdown --output SCORES.md
      - name: Commit the scoreboard
        run: |
          git add --all -- 'SCORES*'
          git diff --cached --quiet && exit 0
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' commit -m 'Update the scoreboard'
          git push
`;
