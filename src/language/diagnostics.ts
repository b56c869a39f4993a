import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
import type { Loaded } from '../format/library';
import { positionsIn } from '../format/positions';
import { isError } from '../format/problem';

export function diagnosticsOf({ file, problems }: Loaded): Diagnostic[] {
  const positionOf = positionsIn(file.text);
  return problems.map((problem) => ({
    range: { start: positionOf(problem.start), end: positionOf(problem.end) },
    severity: isError(problem) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    tags: problem.code === 'unused-tile' ? [DiagnosticTag.Unnecessary] : undefined,
    code: problem.code,
    source: 'hexpuzzle',
    message: problem.message,
  }));
}
