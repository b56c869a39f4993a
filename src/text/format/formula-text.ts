import type { PuzzleFile } from './read/file';
import { folded, streamIdentity } from './read/spelling';
import { entriesOf, type Node } from './yaml/tree';

function child(node: Node | undefined, name: string, identity: (key: string) => string): Node | undefined {
  const entries = node?.kind === 'mapping' ? entriesOf(node, identity) : [];
  return entries.find(({ key }) => key.kind === 'scalar' && identity(key.text.trim()) === identity(name))?.value;
}

/** The formula of a generated output, as its author wrote it. */
export function formulaText({ sections }: PuzzleFile, stream: string): string {
  const node = child(child(sections.generate?.value, 'outputs', folded), stream, streamIdentity);
  return node?.kind === 'scalar' ? node.text : '';
}
