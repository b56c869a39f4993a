import path from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { PROJECTS, TYPED } from '../eslint.config.mjs';
import { ROOT } from './run.mjs';

// What `tsc` and `eslint` do, in one process, so that the lint rules use the types that the compiler has worked out.

const formatting = { getCurrentDirectory: () => ROOT, getCanonicalFileName: (name) => name, getNewLine: () => '\n' };

function report(diagnostics) {
  if (diagnostics.length === 0) return;
  console.error(ts.formatDiagnostics(diagnostics, formatting));
  process.exitCode = 1;
}

function programOf(project) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => report([diagnostic]) };
  const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(path.join(ROOT, project), {}, host);
  const compilerHost = { ...ts.createCompilerHost(options, true), jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors };
  return ts.createProgram({ rootNames: fileNames, options, host: compilerHost, configFileParsingDiagnostics: errors });
}

const programs = PROJECTS.map(programOf);
// Each project also holds the core that it imports, which is checked only with the first.
const checked = new Set();
for (const program of programs) {
  report([...program.getConfigFileParsingDiagnostics(), ...program.getOptionsDiagnostics(), ...program.getGlobalDiagnostics()]);
  for (const file of program.getSourceFiles()) {
    if (checked.has(file.fileName)) continue;
    checked.add(file.fileName);
    report([...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  }
}

const eslint = new ESLint({
  cwd: ROOT,
  overrideConfig: { ...TYPED, languageOptions: { parserOptions: { programs, project: false } } },
});
const faulty = (await eslint.lintFiles('.')).filter(({ messages }) => messages.length > 0);
if (faulty.length > 0) {
  const formatter = await eslint.loadFormatter();
  console.error(await formatter.format(faulty));
  process.exitCode = 1;
}
