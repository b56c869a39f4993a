import { isUtf8 } from 'node:buffer';
import { readFile as readBytes } from 'node:fs/promises';
import path from 'node:path';
import { listed, printable } from '../../base';
import { CONFLICT_STYLES, each, merge as mergeTexts, type Markers, type Merged, type Three } from '../../features';
import { readFile, tidy } from '../../text';
import { git } from '../node/git';
import { EXIT, printJson, UsageError, writeOutput } from './output';

const CONFLICTS_NAMED = 10;

const cleanFormOf = (text: string): unknown => Object.values(tidy(readFile(text.replace(/^\uFEFF/, ''))))[0];

/** Runs git's merge by lines, whose exit status is the number of conflicts. Unless told to print, it overwrites our version. */
function mergeLines(files: Three<string>, ...options: string[]): ReturnType<typeof git> {
  const [base, ours, theirs] = each(files, (file) => path.resolve(file));
  return git('.', 'merge-file', ...options, '-L', 'ours', '-L', 'base', '-L', 'theirs', ours, base, theirs);
}

function conflictStyle(): Markers['style'] {
  const setting = git('.', 'config', 'merge.conflictStyle').output.trim();
  return CONFLICT_STYLES.find((style) => style === setting) ?? 'merge';
}

/** Gives nothing if the merge by cell fails in any way, so that git merges by lines instead. */
function mergeByCell(contents: Three<Buffer>, size: number): Merged | undefined {
  if (!contents.every((bytes) => isUtf8(bytes))) return undefined;
  try {
    return mergeTexts(each(contents, String), { size, style: conflictStyle() });
  } catch (error) {
    console.error(printable(`hexpuzzle: cannot merge by cell: ${(error as Error).message}`));
    return undefined;
  }
}

export async function merge(
  base: string,
  ours: string,
  theirs: string,
  { json, markerSize }: { json?: boolean; markerSize: number },
): Promise<number> {
  const files = [base, ours, theirs] as const;
  const contents = await Promise.all(
    each(files, (file) =>
      readBytes(file).catch((error: NodeJS.ErrnoException) =>
        Promise.reject(new UsageError(`Cannot read ${file}: the system reports ${error.code}.`)),
      ),
    ),
  );
  const merged = mergeByCell(contents, markerSize);
  if (!merged) {
    const { status, errors } = mergeLines(files, `--marker-size=${markerSize}`);
    if (errors) console.error(printable(errors));
    if (json) printJson({ by: 'line', clean: status === 0 });
    return status === 0 ? EXIT.ok : EXIT.failed;
  }

  const { text, conflicts, reformatted } = merged;
  // Prefer git's merge by lines if it means the same, since it leaves the file's style alone.
  const byLines = reformatted && conflicts.length === 0 ? mergeLines(files, '--stdout') : undefined;
  const keepsStyle = byLines?.status === 0 && cleanFormOf(byLines.output) === cleanFormOf(text);
  await writeOutput(ours, keepsStyle ? byLines.output : text);
  if (reformatted && !keepsStyle)
    console.error('hexpuzzle: the result is in the clean form, since the versions could not be merged as they were written.');
  const named = [...conflicts.slice(0, CONFLICTS_NAMED), ...(conflicts.length > CONFLICTS_NAMED ? ['more'] : [])];
  if (conflicts.length > 0) console.error(printable(`hexpuzzle: the two sides' changes conflict at ${listed(named)}.`));
  if (json) printJson({ by: 'cell', clean: conflicts.length === 0, conflicts });
  return conflicts.length === 0 ? EXIT.ok : EXIT.failed;
}
