import { quoted } from '../../../base';
import { cleanLabel, whyNotLabel } from '../../../model';
import { isNull, type Entry, type Node } from '../yaml/tree';
import type { Reader } from './reader';

/** An entry of a custom tile's `set`. It has no value if that cannot be read. */
export interface SettingSource {
  readonly label: string;
  readonly key: Node;
  readonly value?: number;
}

export function readLabel(reader: Reader, node: Node | undefined): string | undefined {
  const text = reader.text(node, 'A label');
  if (!node || !text) return undefined;
  const label = cleanLabel(text);
  const fault = whyNotLabel(label);
  return fault ? reader.report(node, 'bad-value', fault) : label;
}

export function readSettings(reader: Reader, node: Node | undefined): SettingSource[] {
  const settings = new Map<string, SettingSource>();
  for (const entry of reader.entries(node, '{ gain: 3 }', cleanLabel)) {
    const { key } = entry;
    if (isNull(key) || (key.kind === 'scalar' && !key.text.trim())) reader.report(key, 'bad-value', 'A label belongs here.');
    const label = readLabel(reader, key);
    if (!label) continue;
    if (settings.has(label)) reader.report(key, 'syntax', `${quoted(label)} is set twice. Keep one.`);
    else settings.set(label, { label, key, value: readValue(reader, label, entry) });
  }
  return [...settings.values()];
}

function readValue(reader: Reader, label: string, { key, value, bare }: Entry): number | undefined {
  if (!bare && !isNull(value)) return reader.number(value);
  const advice = /^\d+$/.test(label) ? ' In a number, write a point and no comma.' : '';
  return reader.report(key, 'bad-value', `${quoted(label)} needs a colon, a space and a number.${advice}`);
}
