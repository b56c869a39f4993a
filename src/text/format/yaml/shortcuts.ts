import type { Span } from '../problem';
import { parseYaml } from './parse';
import { tileRunsIn, type Run } from './tile-lines';
import type { List, Scalar, Tree } from './tree';

/** Longer than a tile line can be, so that the two never overlap. */
const LONG_LIST = /\[[-+\w., ~"']{400,}\]/g;
const ITEM = /^ *(?:([-+]?[\w.][\w.+-]{0,29}|~)|"([\w.+-]{0,30})"|'([\w.+-]{0,30})') *$/;

export const SET_ASIDE = '0: []';

export interface QuickParse {
  readonly tree: Tree;
  /** If so, the tree is that of `parseYaml`, and has no problems. */
  readonly exact: boolean;
  /** How many characters the YAML parser had to read. */
  readonly work: number;
}

/**
 * A large file is mostly runs of tiles and long streams, so these are read on their own, and the YAML parser sees
 * only a placeholder of the same length for each. Lines that are `setAside` give way to their run, or to nothing.
 */
export function quickParse(whole: string, setAside: readonly (Span & { readonly run?: Run })[] = []): QuickParse {
  const text = covered(
    whole,
    setAside.map((span) => ({ span, placeholder: span.run ? SET_ASIDE : '' })),
  );
  const runs = tileRunsIn(text);
  const lists = longListsIn(text);
  const hidden = [...runs.map((span) => ({ span, placeholder: '0: {}' })), ...lists.map((span) => ({ span, placeholder: '[]' }))];
  const splices = {
    entries: new Map([...runs, ...setAside.flatMap(({ run }) => run ?? [])].map((run) => [run.start, run.entries])),
    lists: new Map(lists.map((list) => [list.start, list])),
  };
  const tree = parseYaml(covered(text, hidden), splices);
  return {
    tree,
    // A placeholder that did not turn up in the tree only looked the part: it stands in a description, say.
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
