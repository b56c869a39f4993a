export const isPuzzleName = (name: string): boolean => /\.hexpuzzle$/i.test(name);

/** A file's name without its folders and its extension. */
export const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.hexpuzzle$/gi, '');

export const isInPartsFolder = (id: string): boolean =>
  id.split('/').findLast((name) => /^(parts|puzzles|solutions)$/.test(name)) === 'parts';
