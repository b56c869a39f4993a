import { printable } from '../../base';
import { initRepository } from '../node/init';
import { colours, EXIT, printJson, printLine, UsageError } from './output';

export function init(folder: string, { json }: { json?: boolean }): number {
  try {
    const { written, updated, kept, advice } = initRepository(folder, __filename);
    if (json) printJson({ written, updated, kept, advice });
    else {
      for (const name of written) printLine(`Wrote ${printable(name)}`);
      for (const name of updated) printLine(`Updated ${printable(name)}`);
      for (const name of kept) printLine(colours.dim(`Kept ${printable(name)}`));
      for (const sentence of advice) printLine(colours.yellow(printable(sentence)));
      printLine(
        '\nCommit the new and updated files. The merge driver is set up for this clone only: run init in each other one.',
      );
    }
    return EXIT.ok;
  } catch (error) {
    throw new UsageError((error as Error).message, { cause: error });
  }
}
