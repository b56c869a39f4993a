import { FoldingRangeKind, SymbolKind, type DocumentSymbol, type FoldingRange } from 'vscode-languageserver';
import { counted } from '../../base';
import { cellName, tileTitle } from '../../model';
import { rangeIn } from '../format/positions';
import type { Span } from '../format/problem';
import type { NoteSource } from '../format/read/cell-notes';
import { SECTION_ORDER, type PuzzleFile, type Section } from '../format/read/file';
import type { TileSource } from '../format/read/tiles';
import { notesIn } from '../format/tidy/notes';
import { contains, type Node } from '../format/yaml/tree';
import { wordOf } from './place';

/** As many as editors show. */
const MOST = 5000;

const oneLine = (text: string): string => text.slice(0, 60).replace(/\s+/g, ' ');

export function symbolsOf(file: PuzzleFile): DocumentSymbol[] {
  type Item = Pick<DocumentSymbol, 'name' | 'kind' | 'detail' | 'children'> & { whole: Span; key: Span };
  const symbol = ({ whole, key, ...rest }: Item): DocumentSymbol => ({
    ...rest,
    range: rangeIn(file, { start: whole.start, end: Math.max(whole.end, key.end) }),
    selectionRange: rangeIn(file, key),
  });
  const tileItem = (source: TileSource): Item => {
    const { tile, entry } = source;
    const { stream, file: path, value } = tile?.properties ?? {};
    const name = tile ? `${cellName(source)} ${tileTitle(tile)}` : cellName(source);
    return { name, detail: stream ?? path ?? value?.toString(), kind: SymbolKind.Object, whole: entry, key: entry.key };
  };
  const noteItem = ({ entry, text, ...cell }: NoteSource): Item => ({
    name: cellName(cell),
    detail: oneLine(text),
    kind: SymbolKind.String,
    whole: entry,
    key: entry.key,
  });
  const itemsOf = (section: Section): Item[] => {
    if (section === 'tiles' || section === 'fixed') return file[section].slice(0, MOST).map(tileItem);
    if (section === 'notes') return file.notes.slice(0, MOST).map(noteItem);
    const tests = section === 'tests' ? file.testNodes.slice(0, MOST) : [];
    return tests.map((node, index) => ({ name: file.tests.nameAt(index), kind: SymbolKind.Method, whole: node, key: node }));
  };

  const sections = SECTION_ORDER.flatMap((name): Item | [] => {
    const entry = file.sections[name];
    if (!entry) return [];
    const isTiles = name === 'tiles' || name === 'fixed';
    return {
      name,
      detail: isTiles ? counted(file[name].length, 'tile') : oneLine(wordOf(entry.value)),
      kind: entry.value.kind === 'scalar' && !isTiles ? SymbolKind.Property : SymbolKind.Module,
      whole: entry,
      key: entry.key,
      // What an alias brings in is written elsewhere.
      children: itemsOf(name)
        .filter(({ whole }) => contains(entry, whole))
        .map(symbol),
    };
  });
  return sections.sort((a, b) => a.whole.start - b.whole.start).map(symbol);
}

export function foldsOf(file: PuzzleFile): FoldingRange[] {
  const folds = new Map<number, FoldingRange>();
  const visit = (span: Span, node: Node): void => {
    if (folds.size >= MOST) return;
    const { start, end } = rangeIn(file, span);
    // A closing bracket on a line of its own stays in view.
    const closes = node.kind !== 'scalar' && /^\s*[\]}]$/.test(file.text.slice(span.end - end.character, span.end));
    const endLine = end.line - Number(closes);
    if (endLine <= start.line) return;
    if (!folds.has(start.line)) folds.set(start.line, { startLine: start.line, endLine });
    descend(node);
  };
  const descend = (node: Node | undefined): void => {
    if (!node || node.alias) return;
    if (node.kind === 'list') for (const item of node.items) visit(item, item);
    if (node.kind === 'mapping') for (const entry of node.entries) visit(entry, entry.value);
  };
  descend(file.tree.root);

  const comments: FoldingRange[] = [];
  for (const { start, text, column } of notesIn(file.text, file.tree.root)) {
    if (!text || column === undefined) continue;
    const { line } = rangeIn(file, { start, end: start }).start;
    const run = comments.at(-1);
    if (run?.endLine === line - 1) run.endLine = line;
    else comments.push({ startLine: line, endLine: line, kind: FoldingRangeKind.Comment });
  }
  return [...folds.values(), ...comments.filter(({ startLine, endLine }) => startLine < endLine).slice(0, MOST)];
}
