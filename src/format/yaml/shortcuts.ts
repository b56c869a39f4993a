import { parseYaml } from './parse';
import { tileRunsIn } from './tile-lines';
import type { List, Scalar, Tree } from './tree';

/** Longer than a tile line can be, so that the two never overlap. */
const LONG_LIST = /\[[-+\w., ]{400,}\]/g;
const ITEM = /^ *([-+]?[\w.][\w.+-]{0,29}) *$/;

/**
 * Gives the same tree as `parseYaml`, faster. A large file is mostly runs of tiles and long streams, so these are
 * read on their own, and the YAML parser sees only a placeholder of the same length for each.
 */
export function parseWithShortcuts(text: string): Tree {
  const [runs, lists] = [tileRunsIn(text), longListsIn(text)];
  const hidden = [...runs.map((span) => ({ span, placeholder: '0: {}' })), ...lists.map((span) => ({ span, placeholder: '[]' }))];
  if (hidden.length === 0) return parseYaml(text);

  let rest = '';
  for (const { span, placeholder } of hidden.sort((a, b) => a.span.start - b.span.start)) {
    rest += text.slice(rest.length, span.start) + placeholder.padEnd(span.end - span.start);
  }
  rest += text.slice(rest.length);

  const splices = {
    entries: new Map(runs.map((run) => [run.start, run.entries])),
    lists: new Map(lists.map((list) => [list.start, list])),
  };
  const tree = parseYaml(rest, splices);
  // A placeholder that did not turn up in the tree only looked the part: it stands in a description, say.
  return splices.entries.size + splices.lists.size + tree.problems.length === 0 ? tree : parseYaml(text);
}

function longListsIn(text: string): List[] {
  return [...text.matchAll(LONG_LIST)].flatMap(({ 0: written, index }): List | [] => {
    const items: Scalar[] = [];
    let offset = index + 1;
    for (const piece of written.slice(1, -1).replace(/, ?$/, '').split(',')) {
      const word = ITEM.exec(piece)?.[1];
      if (word === undefined) return [];
      const start = offset + piece.indexOf(word);
      items.push({ kind: 'scalar', text: word, plain: true, start, end: start + word.length, size: 1 });
      offset += piece.length + 1;
    }
    return { kind: 'list', items, start: index, end: index + written.length, size: items.length + 1 };
  });
}
