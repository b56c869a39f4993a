import { stripVTControlCharacters } from 'node:util';

const widthOf = (cell = ''): number => stripVTControlCharacters(cell).length;

export function table(head: string[], rows: string[][], aligns: ('left' | 'right')[]): string {
  const all = [head, ...rows];
  const widths = head.map((_, column) => all.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return aligns[column] === 'right' ? gap + cell : cell + gap;
  };
  return all.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}
