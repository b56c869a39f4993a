export const isPuzzleName = (name: string): boolean => /\.hexpuzzle$/i.test(name);
export const isPackName = (name: string): boolean => /\.hexpack$/i.test(name);

/** A file's name without its folders and its extension. */
export const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.hex(puzzle|pack)$/gi, '');

export const FOLDERS = ['puzzles', 'solutions', 'parts'];

/** The nearest of `FOLDERS` among the folders around a file. */
export const shelfIn = (path: string): string | undefined => path.split('/').findLast((name) => FOLDERS.includes(name));

export const isInPartsFolder = (id: string): boolean => shelfIn(id) === 'parts';
