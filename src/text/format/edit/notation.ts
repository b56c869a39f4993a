import {
  cellName,
  PORT_NAMES,
  PROPERTIES,
  propertyOf,
  valueText,
  type Cell,
  type Json,
  type PropertyName,
  type Tile,
} from '../../../model';
import { fieldsOf, type TileField } from '../read/keys';
import { keyIdentity } from '../read/spelling';
import { entriesOf, isNull, type Node } from '../yaml/tree';

const PLAIN_WORD = /^[A-Za-z_./][\w./-]*$/;
const KEYWORD = /^(true|false|null|\.nan|\.inf|\.\d.*)$/i;

/** Writes tiles on one line, as YAML or as JSON, so that a JSON file stays JSON. */
export class Notation {
  constructor(readonly json: boolean) {}

  word(text: string): string {
    return !this.json && PLAIN_WORD.test(text) && !KEYWORD.test(text) ? text : JSON.stringify(text);
  }

  /** Between braces, a bare comma would end the key. */
  cell(cell: Cell, inBraces: boolean): string {
    return inBraces ? `"${cellName(cell)}"` : cellName(cell);
  }

  pair(key: string, value: string): string {
    return `${this.word(key)}: ${value}`;
  }

  tile(tile: Tile): string {
    const fields = fieldsOf(tile.type).filter((field) => !isDefault(tile, field));
    return inlineMapping(fields.map((field) => this.pair(field, this.field(tile, field))));
  }

  field(tile: Tile, field: TileField): string {
    if (field === 'type') return this.word(tile.type);
    if (field === 'speed') return String(tile.speed);
    if (field === 'label') return this.word(tile.label ?? '');
    if (field === 'set') return inlineMapping((tile.set ?? []).map(([label, value]) => this.pair(label, valueText(value))));
    if (field !== 'in' && field !== 'out') return this.property(tile, field);
    if (tile.type !== 'custom') return `[${tile[field].map((port) => this.word(PORT_NAMES[port])).join(', ')}]`;
    return inlineMapping(tile[field].map((port) => this.pair(PORT_NAMES[port], this.word(tile.portStreams?.[port] ?? ''))));
  }

  private property(tile: Tile, name: PropertyName): string {
    const value = propertyOf(tile, name);
    if (typeof value === 'string') return this.word(value);
    if (typeof value !== 'number') return String(value);
    return PROPERTIES[name].kind === 'port' ? this.word(PORT_NAMES[value] ?? '') : valueText(value);
  }

  value(value: Json): string {
    if (typeof value === 'string') return this.word(value);
    if (typeof value === 'number') return valueText(value);
    if (typeof value !== 'object' || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map((item: Json) => this.value(item)).join(', ')}]`;
    return inlineMapping(Object.entries(value).map(([key, item]) => this.pair(key, this.value(item))));
  }

  /** Any node, with its aliases expanded. */
  node(node: Node): string {
    switch (node.kind) {
      case 'scalar':
        if (isNull(node)) return 'null';
        return node.plain && /^[-+]?[\w.][\w./+-]*$/.test(node.text) ? node.text : JSON.stringify(node.text);
      case 'list':
        return `[${node.items.map((item) => this.node(item)).join(', ')}]`;
      case 'mapping':
        return inlineMapping(entriesOf(node, keyIdentity).map(({ key, value }) => `${this.node(key)}: ${this.node(value)}`));
    }
  }
}

export const inlineMapping = (pairs: readonly string[]): string => (pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}');

export function isDefault(tile: Tile, field: TileField): boolean {
  if (field === 'type') return false;
  if (field === 'speed') return tile.speed === 1;
  if (field === 'label' || field === 'set') return tile[field] === undefined;
  return field === 'in' || field === 'out' ? tile[field].length === 0 : tile.properties[field] === undefined;
}
