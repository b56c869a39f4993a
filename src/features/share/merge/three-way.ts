/** The common ancestor, our version and theirs. */
export type Three<Value> = readonly [base: Value, ours: Value, theirs: Value];

export const each = <From, To>([base, ours, theirs]: Three<From>, convert: (value: From) => To): Three<To> => [
  convert(base),
  convert(ours),
  convert(theirs),
];

/** The side to take: the one that changed, or ours if both agree. Nothing if they changed in different ways. */
export function changedSide([base, ours, theirs]: Three<unknown>): 1 | 2 | undefined {
  if (ours === theirs || theirs === base) return 1;
  return ours === base ? 2 : undefined;
}

/** Comments never conflict: each side's new lines are kept, and those that either removed go. */
export function unitedLines(lines: Three<readonly string[]>): readonly string[] {
  const side = changedSide(each(lines, (own) => own.map((line) => `${line}\n`).join('')));
  if (side) return lines[side];
  const [base, ours, theirs] = each(lines, (own) => new Set(own));
  return [
    ...lines[1].filter((line) => theirs.has(line) || !base.has(line)),
    ...lines[2].filter((line) => !ours.has(line) && !base.has(line)),
  ];
}
