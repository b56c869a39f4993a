import { freshSeed, grouped } from '../../base';
import type { Cell } from '../../model';
import {
  csvLines,
  jsonChunks,
  Machine,
  pathName,
  placementAt,
  tableLines,
  tileColumn,
  trace as traceRows,
  vcdLines,
} from '../../run';
import { loadFile, printDiagnostics } from './check';
import { chooseTest } from './choose-test';
import { EXIT, printAll, UsageError } from './output';

interface TraceOptions {
  cycles: number;
  test?: string;
  inside?: Cell[];
  seed?: number;
  json?: boolean;
  csv?: boolean;
  vcd?: boolean;
}

/** JSON lists the values by tile, so all of them must be held at once. The other forms stream. */
const MOST_JSON_VALUES = 20_000_000;

export async function trace(
  file: string,
  { cycles, test, inside = [], seed = freshSeed(), json, csv, vcd }: TraceOptions,
): Promise<number> {
  const { loaded, diagnostics } = await loadFile(file);
  if (!loaded?.runnable) return printDiagnostics(diagnostics, json, csv || vcd ? console.error : undefined);
  const { board, tests } = loaded.puzzle;
  const machine = new Machine(board, seed);
  const placement = placementAt(machine.netlist.top, inside);
  if (!placement) throw new UsageError(`There is no custom tile at ${pathName(inside)}.`);
  const { tiles } = placement.board;
  if (json && cycles * Math.max(1, tiles.length) > MOST_JSON_VALUES) {
    throw new UsageError(
      `A JSON trace can hold ${grouped(MOST_JSON_VALUES)} values. Ask for fewer cycles, or use --csv or --vcd.`,
    );
  }

  const chosen = tests.at(chooseTest(tests, test) ?? 0);
  const rows = (): Iterable<Float64Array> => traceRows(machine, placement, chosen, cycles);
  const columns = tiles.map((tile) => tileColumn(tile, [tile]));
  if (json) await printAll(jsonChunks(tiles, rows(), { test: chosen.name, cycles, seed }));
  else await printAll(csv ? csvLines(columns, rows()) : vcd ? vcdLines(columns, rows()) : tableLines(tiles, rows, cycles));
  if (!json && board.totals.unseeded) console.error(`The run's seed was ${seed}. Replay it with --seed ${seed}.`);
  return EXIT.ok;
}
