import type { Span } from '../problem';
import { parseYaml, RUN_PLACEHOLDER } from './parse';
import { tileRunsIn, type EntryRun } from './tile-lines';
import type { List, Scalar, Tree } from './tree';

/** A list of at least 400 characters. No one-line tile is that long, so the two shortcuts never overlap. */
const LONG_LIST = /\[[-+\w., ~"']{400,}\]/g;
const ITEM = /^ *(?:([-+]?[\w.][\w.+-]{0,29}|~)|"([\w.+-]{0,30})"|'([\w.+-]{0,30})') *$/;

export const SET_ASIDE = '0: []';

export interface QuickParse {
  readonly tree: Tree;
  /** True if the tree has no problems and is just what `parseYaml` would give. */
  readonly exact: boolean;
  /** How many characters the YAML parser had to read. */
  readonly work: number;
}

/**
 * Parsing with placeholders. The YAML library is slow, and a large file is mostly runs of one-line tiles and long streams.
 * These are found by regular expressions and read apart. The library gets the text with a placeholder of the same length over
 * each, so all offsets stay true, and the tree builder splices the real nodes in where it meets one. A match may be a false
 * one, inside a description, say. Its placeholder then never becomes a node, so the result is not `exact`, and the caller
 * parses the whole text. Lines that are `setAside` are hidden too, and replaced by their run if they have one.
 */
export function quickParse(whole: string, setAside: readonly (Span & { readonly run?: EntryRun })[] = []): QuickParse {
  const text = covered(
    whole,
    setAside.map((span) => ({ span, placeholder: span.run ? SET_ASIDE : '' })),
  );
  const runs = tileRunsIn(text);
  const lists = longListsIn(text);
  const hidden = [
    ...runs.map((span) => ({ span, placeholder: RUN_PLACEHOLDER })),
    ...lists.map((span) => ({ span, placeholder: '[]' })),
  ];
  const splices = {
    entries: new Map([...runs, ...setAside.flatMap(({ run }) => run ?? [])].map((run) => [run.start, run.entries])),
    lists: new Map(lists.map((list) => [list.start, list])),
  };
  const tree = parseYaml(covered(text, hidden), splices);
  return {
    tree,
    // Splices are taken out as they are used, so any that is left was a false match.
    exact: splices.entries.size + splices.lists.size + tree.problems.length === 0,
    work: hidden.reduce((left, { span }) => left - (span.end - span.start), text.length),
  };
}

function covered(text: string, hidden: readonly { span: Span; placeholder: string }[]): string {
  let result = '';
  for (const { span, placeholder } of hidden.toSorted((a, b) => a.span.start - b.span.start)) {
    result += text.slice(result.length, span.start) + placeholder.padEnd(span.end - span.start);
  }
  return result + text.slice(result.length);
}

function longListsIn(text: string): List[] {
  return [...text.matchAll(LONG_LIST)].flatMap(({ 0: written, index }): List | [] => {
    const items: Scalar[] = [];
    let offset = index + 1;
    for (const piece of written.slice(1, -1).replace(/, ?$/, '').split(',')) {
      const match = ITEM.exec(piece);
      if (!match) return [];
      const word = match[1] ?? match[2] ?? match[3] ?? '';
      const plain = match[1] !== undefined;
      const start = offset + piece.search(/[^ ]/);
      items.push({ kind: 'scalar', text: word, plain, start, end: start + word.length + (plain ? 0 : 2), size: 1 });
      offset += piece.length + 1;
    }
    return { kind: 'list', items, start: index, end: index + written.length, size: items.length + 1 };
  });
}
