/** As for git, half of the lines must be the same. */
const LEAST_LIKENESS = 0.5;

function linesOf(text: string): Set<string> {
  const lines = text.split('\n').map((line) => line.trim());
  return new Set(lines.filter(Boolean));
}

/** Of the files that have gone, the one that a new file was most likely renamed from. */
export function likeliestOriginal<Gone extends { readonly text: string }>(text: string, gone: readonly Gone[]): Gone | undefined {
  const lines = linesOf(text);
  const scored = gone.map((file) => {
    const old = linesOf(file.text);
    const shared = [...old].filter((line) => lines.has(line)).length;
    return { file, likeness: shared / Math.min(old.size, lines.size), closeness: shared / Math.max(old.size, lines.size) };
  });
  return scored.filter(({ likeness }) => likeness >= LEAST_LIKENESS).sort((a, b) => b.closeness - a.closeness)[0]?.file;
}
