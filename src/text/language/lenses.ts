import type { CodeLens } from 'vscode-languageserver';
import { quoted, withoutIcons } from '../../base';
import type { Loaded } from '../format/library';
import { rangeIn } from '../format/positions';
import type { Span } from '../format/problem';

const MOST_TESTS = 500;
const MOST_ON_A_LINE = 3;

/**
 * The lenses that run and debug tests. Each command gets the document's URI and the test's name. A solution shows those of
 * its puzzle's first tests, above its `puzzle` key.
 */
export function lensesOf({ id, file, rules, puzzle: { tests } }: Loaded): CodeLens[] {
  const pair = (span: Span, index: number, isNamed: boolean): CodeLens[] => {
    const name = tests.nameAt(index);
    const label = isNamed ? ` ${withoutIcons(quoted(name))}` : '';
    const range = rangeIn(file, { start: span.start, end: span.start });
    return [
      { range, command: { title: `Run${label}`, command: 'hexpuzzle.runTest', arguments: [id, name] } },
      { range, command: { title: `Debug${label}`, command: 'hexpuzzle.debugTest', arguments: [id, name] } },
    ];
  };
  const { puzzle, generate, tiles, fixed } = file.sections;
  if (puzzle && file.puzzlePath) {
    const count = rules.id === id ? 0 : Math.min(MOST_ON_A_LINE, tests.count, tests.listedCount + 1);
    return Array.from({ length: count }, (_, index) => pair(puzzle, index, true)).flat();
  }
  const board = tiles ?? fixed;
  if (tests.isSandbox) return board ? pair(board, 0, false) : [];

  const nodes = file.testNodes.slice(0, MOST_TESTS);
  const lines = nodes.map((node) => rangeIn(file, node).start.line);
  const listed = nodes.flatMap((node, index) => {
    const sharesLine = lines[index] === lines[index - 1] || lines[index] === lines[index + 1];
    return lines[index] === lines[index - MOST_ON_A_LINE] ? [] : pair(node, index, sharesLine);
  });
  return generate && tests.count > tests.listedCount ? [...listed, ...pair(generate, tests.listedCount, true)] : listed;
}
