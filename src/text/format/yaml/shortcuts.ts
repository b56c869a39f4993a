import type { Span } from '../problem';
import { parseYaml, RUN_PLACEHOLDER } from './parse';
import { simpleFlowAt } from './simple-flow';
import { tileRunsIn, type EntryRun } from './tile-lines';
import type { Node, Tree } from './tree';

/** Where a value begins after a key or a dash, or a list that is longer than any one-line tile. */
const FLOW_START = /^ *(?:- (?:\w+: )?|\w+: )(?=[[{].{20})|(?=\[[^[\]\n]{400})/gm;

export const SET_ASIDE = '0: []';

export interface QuickParse {
  readonly tree: Tree;
  /** True if the tree has no problems and is just what `parseYaml` would give. */
  readonly exact: boolean;
  /** How many characters the YAML parser had to read. */
  readonly work: number;
}

/**
 * Parsing with placeholders. The YAML library is slow, and a large file is mostly runs of one-line tiles and streams.
 * These are found by regular expressions and read apart. The library gets the text with a placeholder of the same length over
 * each, so all offsets stay true, and the tree builder splices the real nodes in where it meets one. A match may be a false
 * one, inside a description, say. Its placeholder then never becomes a node, so the text is parsed again without it. Lines that
 * are `setAside` are hidden too, and replaced by their run if they have one.
 */
export function quickParse(whole: string, setAside: readonly (Span & { readonly run?: EntryRun })[] = []): QuickParse {
  const text = covered(
    whole,
    setAside.map((span) => ({ span, placeholder: span.run ? SET_ASIDE : '' })),
  );
  const kept = setAside.flatMap(({ run }) => run ?? []);
  const runs = tileRunsIn(text);
  const flows = flowsIn(text);
  const first = parseAround(text, runs, flows, kept);
  if (first.exact || first.tree.problems.length > 0) return first;
  const isTrue = ({ start }: Span): boolean => !first.unused.has(start);
  return parseAround(text, runs.filter(isTrue), flows.filter(isTrue), kept);
}

function parseAround(
  text: string,
  runs: readonly EntryRun[],
  flows: readonly Node[],
  setAside: readonly EntryRun[],
): QuickParse & { readonly unused: ReadonlySet<number> } {
  const hidden = [
    ...runs.map((span) => ({ span, placeholder: RUN_PLACEHOLDER })),
    ...flows.map((span) => ({ span, placeholder: '[]' })),
  ];
  const splices = {
    entries: new Map([...runs, ...setAside].map((run) => [run.start, run.entries])),
    flows: new Map(flows.map((flow) => [flow.start, flow])),
  };
  const tree = parseYaml(covered(text, hidden), splices);
  // Splices are taken out as they are used, so any that is left was a false match.
  const unused = new Set([...splices.entries.keys(), ...splices.flows.keys()]);
  const work = hidden.reduce((left, { span }) => left - (span.end - span.start), text.length);
  return { tree, exact: unused.size + tree.problems.length === 0, work, unused };
}

function covered(text: string, hidden: readonly { span: Span; placeholder: string }[]): string {
  let result = '';
  for (const { span, placeholder } of hidden.toSorted((a, b) => a.span.start - b.span.start)) {
    result += text.slice(result.length, span.start) + placeholder.padEnd(span.end - span.start);
  }
  return result + text.slice(result.length);
}

function flowsIn(text: string): Node[] {
  const flows: Node[] = [];
  for (const { 0: before, index } of text.matchAll(FLOW_START)) {
    const start = index + before.length;
    const flow = start >= (flows.at(-1)?.end ?? 0) ? simpleFlowAt(text, start) : undefined;
    // A comment needs a space before it, which the placeholder would supply.
    if (flow && text[flow.end] !== '#') flows.push(flow);
  }
  return flows;
}
