import { freshSeed, inSlices } from '../../base';
import { picture } from '../../features';
import type { Palette } from '../../scene';
import { loadFile, printDiagnostics } from './check';
import { chooseTest } from './choose-test';
import { EXIT, printAll, printJson, UsageError, writeOutput } from './output';

interface RenderOptions {
  output?: string;
  cycle?: number;
  animate?: boolean;
  test?: string;
  seed?: number;
  theme: Palette;
  json?: boolean;
}

export async function render(file: string, options: RenderOptions): Promise<number> {
  const { output, cycle, animate, test, seed = freshSeed(), theme, json } = options;
  const { loaded, diagnostics } = await loadFile(file);
  if (!loaded?.runnable) return printDiagnostics(diagnostics, json, console.error);
  const { puzzle } = loaded;
  const drawn = (await inSlices(
    picture(puzzle, { palette: theme, cycle, animated: animate, seed, test: chooseTest(puzzle.tests, test) ?? 0 }),
  ))!;
  if ('refusal' in drawn) throw new UsageError(`${drawn.refusal} Give a lower --cycle.`);
  if (output) await writeOutput(output, drawn.svg);
  if (json) printJson(output ? { file: output } : drawn);
  else if (!output) await printAll([drawn.svg]);
  return EXIT.ok;
}
