import path from 'node:path';
import { counted } from '../board/words';
import { Library, type Loaded } from '../format/library';
import { positionsIn } from '../format/positions';
import { isError, type ProblemCode, type Severity } from '../format/problem';
import { DISK, readNamedFile } from '../node/disk';
import { colours, EXIT, printable, printJson, printLine } from './output';

export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
}

export async function loadFile(
  file: string,
  library = new Library(DISK),
): Promise<{ loaded?: Loaded; diagnostics: Diagnostic[] }> {
  const content = await readNamedFile(file);
  if (!('text' in content)) {
    return {
      diagnostics: [
        { file, line: 1, column: 1, severity: 'error', code: content.code, message: `Cannot read the file: ${content.reason}.` },
      ],
    };
  }
  const loaded = await library.load(path.resolve(file), content.text);
  const positionOf = positionsIn(content.text);
  const diagnostics = loaded.problems.map(({ start, severity, code, message }) => {
    const { line, character } = positionOf(start);
    return { file, line: line + 1, column: character + 1, severity, code, message };
  });
  return { loaded, diagnostics };
}

export function printDiagnostics(diagnostics: readonly Diagnostic[], json: boolean | undefined, print = printLine): number {
  if (json) printJson({ diagnostics });
  else {
    for (const { file, line, column, severity, code, message } of diagnostics) {
      const label = severity === 'error' ? colours.red(severity) : colours.yellow(severity);
      print(`${printable(file)}:${line}:${column}: ${label}: ${printable(message)} ${colours.dim(`[${code}]`)}`);
    }
  }
  return diagnostics.some(isError) ? EXIT.invalid : EXIT.ok;
}

export async function check(files: readonly string[], { json }: { json?: boolean }): Promise<number> {
  const library = new Library(DISK);
  const diagnostics: Diagnostic[] = [];
  for (const file of files) diagnostics.push(...(await loadFile(file, library)).diagnostics);
  const status = printDiagnostics(diagnostics, json);
  if (!json) {
    const errors = diagnostics.filter(isError).length;
    const found =
      diagnostics.length > 0
        ? `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`
        : 'No problems';
    printLine(`${found} in ${counted(files.length, 'file')}.`);
  }
  return status;
}
