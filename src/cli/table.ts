import Table from 'cli-table3';

const NO_LINES = [
  'top',
  'top-mid',
  'top-left',
  'top-right',
  'bottom',
  'bottom-mid',
  'bottom-left',
  'bottom-right',
  'left',
  'left-mid',
  'mid',
  'mid-mid',
  'right',
  'right-mid',
];

export function table(head: string[], rows: string[][], colAligns: ('left' | 'right')[]): string {
  const chars = { ...Object.fromEntries(NO_LINES.map((name) => [name, ''])), middle: '  ' };
  const layout = new Table({ head, chars, colAligns, style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 } });
  layout.push(...rows);
  return layout.toString().replace(/ +$/gm, '');
}
