import { stringify } from 'yaml';
import type { Json } from '../../../model';
import { SECTION_ORDER, type PuzzleFile } from '../read/file';
import { followPath, type Path } from '../read/paths';
import { isMerge, isNull, type Mapping, type Node } from '../yaml/tree';
import { editCollection, editValue, inBrackets } from './collection-edits';
import { lineBreakOf, lineStart } from './lines';
import type { Notation } from './notation';
import { addSection } from './sections';
import { replacement, type TextEdit } from './text-edit';

const nested = (path: Path, value: Json): Json =>
  path.reduceRight((inner, step): Json => (typeof step === 'number' ? [inner] : { [step]: inner }), value);

const holdsLines = (value: Json): boolean =>
  !Array.isArray(value) && Object.values(value ?? {}).some((item) => typeof item === 'string' && item.includes('\n'));

/** Sets or removes the value at a path, making what is missing on the way. Nothing if the text has another shape there. */
export function editPath(file: PuzzleFile, path: Path, value: Json, notation: Notation): TextEdit[] | undefined {
  const { text } = file;
  const { node, parent, entry, rest } = followPath(file, path);
  const [step, ...deeper] = rest;
  const write = (json: Json, within: Node | undefined): string => written(text, json, within, notation);
  const replace = (json: Json): TextEdit[] | undefined =>
    parent?.kind === 'mapping' && entry
      ? editValue(text, parent, entry, write(json, parent))
      : node && [replacement(node, notation.value(json))];

  if (value === null) {
    if ([node, parent].some((holder) => holder?.kind === 'mapping' && holder.entries.some(isMerge))) return undefined;
    if (step !== undefined || !node || !parent || parent.kind === 'scalar') return [];
    const siblings = parent.kind === 'mapping' ? parent.entries : parent.items;
    // A block with nothing left in it would read as no value, which is not always the same as an empty one.
    if (siblings.length === 1 && path.length > 1 && !inBrackets(text, parent))
      return editPath(file, path.slice(0, -1), parent.kind === 'list' ? [] : {}, notation);
    return editCollection(text, parent, { removed: new Set([entry ?? node]) });
  }
  if (step === undefined) return replace(value);

  const section = rest.length === path.length ? SECTION_ORDER.find((name) => name === step) : undefined;
  if (section) return addSection(file, section, write(nested(deeper, value), node), notation);
  if (!node || isNull(node) || (node.kind === 'list' && node.items.length === 0)) return replace(nested(rest, value));
  if (node.kind === 'list' && step === node.items.length) {
    return editCollection(text, node, { added: [{ after: node.items.at(-1), text: notation.value(nested(deeper, value)) }] });
  }
  if (node.kind !== 'mapping' || typeof step !== 'string') return undefined;
  // Adding this key would override all that `<<` brings in under it, not just the deeper value.
  if (deeper.length > 0 && node.entries.some(isMerge)) return undefined;
  const added = notation.pair(step, notation.value(nested(deeper, value)));
  return editCollection(text, node, { added: [{ after: step === 'name' ? undefined : node.entries.at(-1), text: added }] });
}

/** In a block, prose needs no quotes and may span lines, and a list of sentences or tests takes a line for each. */
function written(text: string, value: Json, within: Node | undefined, notation: Notation): string {
  const mapping: Mapping | undefined = within?.kind === 'mapping' ? within : undefined;
  if (mapping?.flow) return notation.value(value);
  const newLine = lineBreakOf(text) + ' '.repeat(mapping ? mapping.start - lineStart(text, mapping.start) : 0);
  const prose = (words: Json): string =>
    stringify({ key: words }, { lineWidth: 0 })
      .slice(0, -1)
      .replace(/^key: ?/, '')
      .replaceAll('\n', newLine);
  if (typeof value === 'string' || holdsLines(value)) return prose(value);
  const items: readonly Json[] = Array.isArray(value) ? value : [];
  if (!items.some((item) => typeof item === 'object' || (typeof item === 'string' && item.includes(' '))))
    return notation.value(value);
  return items
    .map((item) => `${newLine}  - ${typeof item === 'string' && !item.includes('\n') ? prose(item) : notation.value(item)}`)
    .join('');
}
