// What `init` puts into a repository. Nothing here fetches a package: the command is not published, so its name is anyone's to take.

/** Where the copy of the command for CI is committed. */
export const VENDORED = '.hexpuzzle';
/** `.cjs`, so that no package.json in the repository has a say in how it is loaded. */
export const COMMAND_FILE = 'hexpuzzle.cjs';
export const ATTRIBUTES = '*.hexpuzzle merge=hexpuzzle';

/** Each is a path from the folder, or a setting of git's, but for `advice`: sentences on what is left to do by hand. */
export type SetUp = Readonly<Record<'written' | 'updated' | 'kept' | 'advice', string[]>>;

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
