import { parseDocument } from 'yaml';
import { COMMAND_FILE, VENDORED } from '../repository';

export const HIDDEN_SEED_VARIABLE = 'HEXPUZZLE_TEST_SEED';

const CHECKER = `${VENDORED}/${COMMAND_FILE}`;

/** The `folder` that the text of a workflow was written for. */
export function folderCheckedBy(text: string): string | undefined {
  const folder: unknown = parseDocument(text).getIn(['env', 'FOLDER']);
  return typeof folder === 'string' ? folder : undefined;
}

/** `folder` is the way from the top of the repository to the puzzles' own. */
export const workflow = (folder: string): string => `name: Hexpuzzle

on: [push, pull_request, workflow_dispatch]

permissions: {}

concurrency: hexpuzzle-\${{ github.ref }}

defaults:
  run:
    shell: bash

env:
  FOLDER: ${JSON.stringify(folder || '.')}

jobs:
  # The pull request's files are only read. The checker and the puzzles are those of its base, and there is no secret here.
  review:
    # A skipped job passes as a required check, so it must not have this name when a branch is pushed.
    name: \${{ github.event_name == 'pull_request' && 'review' || 'no review' }}
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          # Not base.sha, which may be as old as the pull request.
          ref: refs/heads/\${{ github.base_ref }}
          path: base
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          path: proposed
          fetch-depth: 0
          persist-credentials: false
      - name: Check the solutions that have changed
        env:
          HEAD_SHA: \${{ github.event.pull_request.head.sha }}
        run: node "base/$FOLDER/${CHECKER}" review "base/$FOLDER" "proposed/$FOLDER" --head "$HEAD_SHA" --summary "$GITHUB_STEP_SUMMARY"

  # Only what has been merged runs here. Keep the secret in this environment, and limit that to the default branch.
  standings:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 60
    environment: standings
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: \${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - name: Rank all solutions
        env:
          ${HIDDEN_SEED_VARIABLE}: \${{ secrets.${HIDDEN_SEED_VARIABLE} }}
        run: |
          cd "./$FOLDER"
          mkdir -p puzzles
          files="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$(git rev-parse HEAD)/$(git rev-parse --show-prefix)"
          node ${CHECKER} scores . --puzzles puzzles --links "$files" --output "$RUNNER_TEMP/scoreboard/README.md" --gradebook "$RUNNER_TEMP/scoreboard/gradebook.csv"
          head -c 1000000 "$RUNNER_TEMP/scoreboard/README.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: scoreboard
          path: \${{ runner.temp }}/scoreboard
          overwrite: true

  # The only job that may write. It runs nothing from the repository, and replaces the branch "scoreboard".
  publish:
    needs: standings
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: scoreboard
          path: scoreboard
      - name: Push the scoreboard
        env:
          GH_TOKEN: \${{ github.token }}
        run: |
          git init --quiet
          git --work-tree=scoreboard add README.md gradebook.csv
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' commit --quiet -m 'Update the scoreboard'
          git -c credential.helper='!gh auth git-credential' push --force "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" HEAD:refs/heads/scoreboard
`;
