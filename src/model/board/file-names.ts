export const isPuzzleName = (name: string): boolean => /\.hexpuzzle$/i.test(name);
export const isPackName = (name: string): boolean => /\.hexpack$/i.test(name);
export const isPuzzleOrPack = (name: string): boolean => isPuzzleName(name) || isPackName(name);

/** A file's name without its folders and its extension. */
export const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.hex(puzzle|pack)$/gi, '');

export const FOLDERS = ['puzzles', 'solutions', 'parts'];

/** The nearest of `FOLDERS` among the folders around a file. */
export const shelfIn = (path: string): string | undefined => path.split('/').findLast((name) => FOLDERS.includes(name));

export const isInPartsFolder = (id: string): boolean => shelfIn(id) === 'parts';

export const LONGEST_STEM = 60;

/** Words as a file's name. It has no sign that any system refuses, and ends in neither a dot nor a space. */
export const stemFrom = (words: string): string => (words.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join('-');

/** Windows keeps these names for devices, whatever extension follows. Git cannot check such a file out there. */
export function whyUnsafeOnWindows(stem: string): string | undefined {
  const [, device] = /^(con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(\.|$)/i.exec(stem) ?? [];
  if (device) return `Windows cannot have a file named ${device}. Choose another name.`;
  return /[. ]$/.test(stem) ? 'On Windows, a name cannot end in a dot or a space.' : undefined;
}

/** A file's name for any words at all. `plain` stands in for those that have no letter, and disarms the name of a device. */
export function safeStem(words: string, plain: string): string {
  // Room is left for a suffix such as `-solver-cycles-2`.
  const stem = stemFrom(
    Array.from(stemFrom(words))
      .slice(0, LONGEST_STEM - 20)
      .join(''),
  );
  return whyUnsafeOnWindows(stem) ? `${stem}-${plain}` : stem || plain;
}
