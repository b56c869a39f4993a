import { quoted } from '../../base';
import { encodingProblem } from '../format/encoding';
import { NOT_FOUND, type Files, type Text } from '../format/files';
import { seenFromOutside } from '../format/linker';
import { LookAlikes } from '../format/look-alikes';
import { isError, problemAt, type Problem } from '../format/problem';
import { readFile, type PuzzleFile } from '../format/read/file';
import { puzzlesIn, readPack, type PackFile, type PackPath } from './read-pack';

export interface CheckedPack {
  readonly id: string;
  readonly file: PackFile;
  /** By id, the puzzles that could be read. */
  readonly files: ReadonlyMap<string, PuzzleFile>;
  readonly problems: readonly Problem[];
}

/** Checks a pack and the files that it lists, without running a script. Those unchanged since `earlier` are not parsed again. */
export async function checkPack(id: string, own: Text, source: Files, earlier?: CheckedPack): Promise<CheckedPack> {
  const file = readPack(own.text);
  const files = new Map<string, PuzzleFile>();
  if (own.isMalformed) return { id, file, files, problems: [encodingProblem(own.text)] };
  if (file.problems.some(({ code }) => code === 'syntax')) return { id, file, files, problems: file.problems };

  const lookAlikes = new LookAlikes(source);
  const seen = new Set<string>();
  async function problemOf(listed: PackPath): Promise<Problem | undefined> {
    const target = source.resolve(id, listed.path);
    if (seen.has(target)) return problemAt(listed, 'bad-value', `${quoted(listed.path)} is in this pack already.`);
    seen.add(target);
    const found = await source.read(target);
    const content = 'text' in found && (await lookAlikes.hasWrongCase(id, listed.path, found.realPath)) ? NOT_FOUND : found;
    if (!('text' in content)) {
      const { advice } = (await lookAlikes.adviceFor(id, listed.path)) ?? {};
      return problemAt(
        listed,
        content.code,
        `Cannot read ${quoted(listed.path)}: ${content.reason}.${advice ? ` ${advice}` : ''}`,
      );
    }
    const known = earlier?.files.get(target);
    const puzzle = known?.text === content.text ? known : readFile(content.text, content.isMalformed);
    files.set(target, puzzle);
    return whyUnplayable(listed, target, puzzle);
  }

  const problems = [...file.problems];
  for (const listed of puzzlesIn(file)) {
    const problem = await problemOf(listed);
    if (problem) problems.push(problem);
  }
  return { id, file, files, problems: problems.sort((a, b) => a.start - b.start) };
}

function whyUnplayable(listed: PackPath, id: string, file: PuzzleFile): Problem | undefined {
  const name = quoted(listed.path);
  if (file.puzzlePath !== undefined) return problemAt(listed, 'bad-value', `${name} is a solution. List its puzzle instead.`);
  // A solution does not take the tiles that were built in its puzzle's file.
  const error = file.problems.find((problem) => isError(problem) && problem.section !== 'tiles');
  if (error) return { ...problemAt(listed, error.code, ''), ...seenFromOutside({ id, file }, error) };
  if (!file.tests.expectsOutput)
    return problemAt(listed, 'bad-value', `${name} cannot be solved, since no test expects an output.`);
  return undefined;
}
