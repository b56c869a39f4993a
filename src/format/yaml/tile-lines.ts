import { parseYaml } from './parse';
import type { Entry, Node, Scalar, Tree } from './tree';

// A large board is thousands of one-line tiles, of which few differ and one at a time is edited. So each distinct
// `{ ... }` is parsed once and remembered, and the YAML parser sees a run of such lines as a single short entry.

const TILE_LINE = /^( +)(-?\d{1,6},-?\d{1,6}): (\{[\w ,:.[\]{}/+-]{0,400}\})(?=\r?\n|$(?![^]))/gm;
const PLACEHOLDER = '0: {}';
const MOST_REMEMBERED = 50_000;

const bodies = new Map<string, Node | undefined>();

interface Run {
  readonly start: number;
  readonly indent: number;
  readonly entries: Entry[];
  end: number;
}

/** Gives the same tree as `parseYaml`, faster. */
export function parseWithTileLines(text: string): Tree {
  const runs = findRuns(text);
  if (runs.length === 0) return parseYaml(text);

  let rest = '';
  for (const run of runs) rest += text.slice(rest.length, run.start) + PLACEHOLDER.padEnd(run.end - run.start);
  rest += text.slice(rest.length);

  const unspliced = new Map(runs.map((run) => [run.start, run.entries]));
  const tree = parseYaml(rest, (keyStart) => {
    const entries = unspliced.get(keyStart);
    unspliced.delete(keyStart);
    return entries;
  });
  // A run that did not turn up as an entry only looked like tiles: it stands in a description, say.
  return unspliced.size === 0 && tree.problems.length === 0 ? tree : parseYaml(text);
}

function findRuns(text: string): Run[] {
  const runs: Run[] = [];
  for (const { 0: line, 1: indent = '', 2: cell = '', 3: bodyText = '', index } of text.matchAll(TILE_LINE)) {
    const body = parseBody(bodyText);
    if (!body) continue;
    const [start, end] = [index + indent.length, index + line.length];
    const key: Scalar = { kind: 'scalar', text: cell, plain: true, start, end: start + cell.length, size: 1 };
    const entry = { key, value: shifted(body, end - bodyText.length), start, end };
    const run = runs.at(-1);
    if (run?.indent === indent.length && index - run.end <= 2 && text.slice(run.end, index).trim() === '') {
      run.entries.push(entry);
      run.end = end;
    } else {
      runs.push({ start, end, indent: indent.length, entries: [entry] });
    }
  }
  return runs;
}

function parseBody(text: string): Node | undefined {
  if (bodies.has(text)) return bodies.get(text);
  if (bodies.size >= MOST_REMEMBERED) bodies.clear();
  // A slice would keep the whole file's text alive for as long as it is remembered.
  const copy = [...text].join('');
  const { root, problems } = parseYaml(copy);
  const body = problems.length === 0 && root?.kind === 'mapping' && root.flow ? root : undefined;
  bodies.set(copy, body);
  return body;
}

function shifted(node: Node, by: number): Node {
  const [start, end, size] = [node.start + by, node.end + by, node.size];
  switch (node.kind) {
    case 'scalar':
      return { kind: 'scalar', text: node.text, plain: node.plain, start, end, size };
    case 'list':
      return { kind: 'list', items: node.items.map((item) => shifted(item, by)), start, end, size };
    case 'mapping': {
      const entries = node.entries.map((entry) => ({
        key: shifted(entry.key, by),
        value: shifted(entry.value, by),
        start: entry.start + by,
        end: entry.end + by,
        bare: entry.bare,
      }));
      return { kind: 'mapping', entries, flow: node.flow, start, end, size };
    }
  }
}
