import { readFile as readBytes } from 'node:fs/promises';
import { counted, printable } from '../../base';
import { readFile, tidy } from '../../text';
import { readNamedFile } from '../node/disk';
import { whyNotWritten, writeText } from '../node/write-file';
import { diagnosticsOf, printDiagnostics, unreadable, type Diagnostic } from './check';
import { EXIT, printJson, printLine } from './output';

interface Result {
  readonly file: string;
  readonly status: 'clean' | 'changed' | 'refused';
  readonly reason?: string;
  readonly diagnostics?: readonly Diagnostic[];
}

/** The file's byte order mark, if it has one. The loaded text lacks it, so it must be put back on writing. */
const byteOrderMarkOf = async (name: string): Promise<string> =>
  (await readBytes(name, 'utf8')).startsWith('\uFEFF') ? '\uFEFF' : '';

async function format(name: string, write: boolean): Promise<Result> {
  const content = await readNamedFile(name);
  if (!('text' in content)) return { file: name, status: 'refused', diagnostics: [unreadable(name, content)] };
  const file = readFile(content.text, content.isMalformed);
  if (file.problems.length > 0)
    return {
      file: name,
      status: 'refused',
      diagnostics: diagnosticsOf(name, { id: name, file, files: new Map() }, file.problems),
    };

  const tidied = tidy(file);
  if ('refusal' in tidied) return { file: name, status: 'refused', reason: tidied.refusal };
  if (tidied.text === file.text) return { file: name, status: 'clean' };
  try {
    if (write) await writeText(name, (await byteOrderMarkOf(name)) + tidied.text);
    return { file: name, status: 'changed' };
  } catch (error) {
    return {
      file: name,
      status: 'refused',
      reason: `Cannot write the file: ${whyNotWritten(error)}.`,
    };
  }
}

export async function fmt(files: readonly string[], { check, json }: { check?: boolean; json?: boolean }): Promise<number> {
  const results: Result[] = [];
  for (const file of files) results.push(await format(file, !check));
  const count = (wanted: Result['status']): number => results.filter(({ status }) => status === wanted).length;

  if (json) printJson({ results });
  else {
    for (const { file, status, reason, diagnostics = [] } of results) {
      printDiagnostics(diagnostics, false);
      if (reason) printLine(`${printable(file)}: ${reason}`);
      if (status === 'changed') printLine(`${printable(file)}: ${check ? 'not in the clean form' : 'formatted'}`);
    }
    const refused = count('refused') > 0 ? `; ${count('refused')} cannot be formatted` : '';
    printLine(`${count('changed')} of ${counted(files.length, 'file')} ${check ? 'would change' : 'changed'}${refused}.`);
  }
  if (count('refused') > 0) return EXIT.invalid;
  return check && count('changed') > 0 ? EXIT.failed : EXIT.ok;
}
