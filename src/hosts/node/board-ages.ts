import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { URI } from 'vscode-uri';
import { inBatches, inTurn } from '../../base';
import { patternOf } from '../../features';
import { readFile } from '../../text';
import { readNamedFile } from './disk';
import { gitOutput } from './git';

interface Version {
  /** The number of its commit, counted back from the latest. */
  readonly commit: number;
  readonly blob: string;
}

/** A commit's hash, or one of its changes: the new blob, and one path or the two of a rename. */
const LOG_ENTRY = /\n?(?::\d+ \d+ \w+ (\w+) (?:R\d+\0([^\0]*)|\w+)\0([^\0]*)|\w+)\0/gy;
const NO_BLOB = /^0+$/;

/** The versions of these files on the branch itself, latest first and through renames. Dates are not used, as anyone can forge them. */
async function versionsOf(top: string, files: readonly string[]): Promise<Version[][]> {
  const options = ['--first-parent', '-m', '--root', '--find-renames', '--raw', '--no-abbrev', '-z', '--format=%H'];
  const log = String(await gitOutput(top, ['log', ...options, '--no-show-signature', '--', ':(icase)*.hexpuzzle']));
  const versions = files.map((): Version[] => []);
  const followed = new Map(files.map((file, index) => [file, versions[index]!]));
  let commit = 0;
  for (const [, blob, formerName, name = ''] of log.matchAll(LOG_ENTRY)) {
    if (!blob) commit++;
    const own = followed.get(name);
    if (!blob || !own) continue;
    if (formerName || NO_BLOB.test(blob)) followed.delete(name);
    if (formerName) followed.set(formerName, own);
    if (!NO_BLOB.test(blob)) own.push({ commit, blob });
  }
  return versions;
}

async function textsOf(top: string, blobs: readonly string[]): Promise<Map<string, string>> {
  const output = await gitOutput(top, ['cat-file', '--batch=%(objectsize)'], blobs.map((blob) => `${blob}\n`).join(''));
  const texts = new Map<string, string>();
  let at = 0;
  for (const blob of blobs) {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('utf8', at, start));
    texts.set(blob, output.toString('utf8', start, end));
    at = end + 1;
  }
  return texts;
}

/** Less lenient than a design, since the puzzle and the parts of that time are not at hand. */
const patternIn = (text: string): string => patternOf(readFile(text).tiles.flatMap(({ tile }) => tile ?? []));

/** Only the folders are followed, so that a link to someone's file does not get that file's age. */
async function placeOf(id: string): Promise<string> {
  const { dir, base } = path.parse(URI.parse(id).fsPath);
  return path.join(await realpath(dir), base);
}

/** An `AgesOf` from git's history. It knows no file whose tiles differ from those committed, and none outside a repository. */
export async function boardAges(ids: readonly string[]): Promise<Map<string, number>> {
  const files = await inBatches(ids, placeOf);
  const ages = new Map<string, number>();
  const folder = path.dirname(files[0] ?? '.');
  const found = await gitOutput(folder, ['rev-parse', '--show-toplevel', 'HEAD']).catch(() => undefined);
  if (!found) return ages;
  const [top = ''] = String(found).split('\n');
  const histories = await versionsOf(
    top,
    files.map((file) => path.relative(top, file).replaceAll(path.sep, '/')),
  );
  const texts = await textsOf(top, [...new Set(histories.flat().map(({ blob }) => blob))]);
  await inBatches([...histories.entries()], async ([index, history]) => {
    const content = await readNamedFile(files[index]!);
    if (!('text' in content)) return;
    let present: string | undefined;
    for (const { commit, blob } of history) {
      const text = texts.get(blob) ?? '';
      if (text !== content.text && (await inTurn(() => patternIn(text) !== (present ??= patternIn(content.text))))) break;
      ages.set(ids[index]!, -commit);
    }
  });
  return ages;
}
