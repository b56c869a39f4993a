import path from 'node:path';
import { counted, listed, printable } from '../../base';
import { isPackName } from '../../model';
import { checkPack, findingsOf, Library, rangeIn, type Finding, type Loaded, type Span, type Unreadable } from '../../text';
import { readNamedFile } from '../node/disk';
import { DISK } from './files';
import { colours, EXIT, printJson, printLine } from './output';

interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Diagnostic extends Position, Pick<Finding, 'severity' | 'code' | 'message'> {
  /** The place that explains it, such as the limit that it breaks. */
  readonly related?: Position & { readonly message: string };
}

const IS_A_PACK: Unreadable = { code: 'missing-file', reason: 'it is a pack, and this command takes a puzzle file' };

const COLOURS = { error: colours.red, warning: colours.yellow, hint: colours.cyan };

function positionIn(name: string, file: { readonly text: string }, span: Span): Position {
  const { line, character } = rangeIn(file, span).start;
  return { file: name, line: line + 1, column: character + 1 };
}

export function diagnosticsOf(
  name: string,
  loaded: Pick<Loaded, 'id' | 'files'> & { readonly file: { readonly text: string } },
  findings: readonly Finding[],
): Diagnostic[] {
  return findings.map((finding) => {
    const { severity, code, message, related } = finding;
    const other = related && loaded.files.get(related.file);
    const otherName = !related || related.file === loaded.id ? name : path.relative('', related.file);
    const where = other && { ...positionIn(otherName, other, related), message: related.message };
    return { ...positionIn(name, loaded.file, finding), severity, code, message, related: where };
  });
}

export const unreadable = (file: string, { code, reason }: Unreadable): Diagnostic => ({
  file,
  line: 1,
  column: 1,
  severity: 'error',
  code,
  message: `Cannot read the file: ${reason}.`,
});

export async function loadFile(
  file: string,
  library = new Library(DISK),
): Promise<{ loaded?: Loaded; diagnostics: Diagnostic[] }> {
  const content = isPackName(file) ? IS_A_PACK : await readNamedFile(file);
  if (!('text' in content)) return { diagnostics: [unreadable(file, content)] };
  const loaded = await library.load(path.resolve(file), content.text);
  return { loaded, diagnostics: diagnosticsOf(file, loaded, loaded.problems) };
}

export function printDiagnostics(diagnostics: readonly Diagnostic[], json: boolean | undefined, print = printLine): number {
  const at = ({ file, line, column }: Position): string => `${printable(file)}:${line}:${column}:`;
  if (json) printJson({ diagnostics });
  else {
    for (const diagnostic of diagnostics) {
      const { severity, code, message, related } = diagnostic;
      print(`${at(diagnostic)} ${COLOURS[severity](severity)}: ${printable(message)} ${colours.dim(`[${code}]`)}`);
      if (related) print(colours.dim(`${at(related)} note: ${related.message}`));
    }
  }
  return diagnostics.some(({ severity }) => severity === 'error') ? EXIT.invalid : EXIT.ok;
}

async function faultsOfPuzzle(file: string, library: Library): Promise<Diagnostic[]> {
  const { loaded, diagnostics } = await loadFile(file, library);
  return loaded ? diagnosticsOf(file, loaded, findingsOf(loaded)) : diagnostics;
}

async function faultsOfPack(file: string): Promise<Diagnostic[]> {
  const content = await readNamedFile(file);
  if (!('text' in content)) return [unreadable(file, content)];
  const checked = await checkPack(path.resolve(file), content, DISK);
  return diagnosticsOf(file, checked, checked.problems);
}

export async function check(files: readonly string[], { json }: { json?: boolean }): Promise<number> {
  const library = new Library(DISK);
  const diagnostics: Diagnostic[] = [];
  for (const file of files) diagnostics.push(...(await (isPackName(file) ? faultsOfPack(file) : faultsOfPuzzle(file, library))));
  const status = printDiagnostics(diagnostics, json);
  if (!json) {
    const counts = Object.keys(COLOURS).flatMap((name) => {
      const count = diagnostics.filter(({ severity }) => severity === name).length;
      return count > 0 ? counted(count, name) : [];
    });
    printLine(`${listed(counts) || 'No problems'} in ${counted(files.length, 'file')}.`);
  }
  return status;
}
