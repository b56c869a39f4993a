import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from 'vscode-languageserver';
import type { Text } from '../format/files';
import type { Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import { locationIn } from './locations';
import type { Finding } from './problems';

const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning, hint: DiagnosticSeverity.Hint };

/** `manual` is the URI of the page that explains the codes. */
export function diagnosticOf(
  { file, files }: Pick<Loaded, 'files'> & { readonly file: Text },
  finding: Finding,
  manual?: string,
): Diagnostic {
  const { code, severity, message, related } = finding;
  const other = related && files.get(related.file);
  return {
    range: rangeIn(file, finding),
    severity: SEVERITIES[severity],
    tags: code === 'unused-tile' ? [DiagnosticTag.Unnecessary] : undefined,
    code,
    codeDescription: manual ? { href: manual } : undefined,
    source: 'hexpuzzle',
    message,
    relatedInformation: other && [{ location: locationIn({ id: related.file, file: other }, related), message: related.message }],
  };
}
