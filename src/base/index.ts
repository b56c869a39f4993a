// What knows nothing of puzzles: words, random numbers, jobs in slices and URIs.

export { groupedBy } from './groups';
export { atOnce, inBatches, inSlices, inTurn, SLICE_MILLISECONDS, strideFor, workAt, type Job } from './job';
export { drawFrom, freshSeed, LARGEST_SEED, mixSeed, nextSeed, scramble, wordFrom, WORDS, type WordArithmetic } from './random';
export { remembered } from './remembered';
export {
  afterMoves,
  inFolder,
  inWorkTree,
  isSameUri,
  isWithin,
  isWithinAny,
  nameOf,
  normalUri,
  rebasedPath,
  resolveUri,
  withoutEndSlash,
  type Move,
} from './uris';
export { capitalised, counted, escapedXml, grouped, listed, plural, printable, quoted, withoutIcons } from './words';
