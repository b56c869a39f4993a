/** Past any of these a file is refused with `too-large`. */
export const SIZE_LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  tiles: 100_000,
  customDepth: 16,
  coordinate: 10_000,
  labelLength: 24,
  noteLength: 500,
  notes: 10_000,
  streamValues: 5_000_000,
  cycles: 1_000_000_000,
  yamlDepth: 64,
  yamlNodes: 10_000_000,
  views: 60,
  pictureWidth: 512,
  formulaLength: 2_000,
  formulaWork: 500_000_000,
  /** These two count the generated tests that are dropped as well. */
  drawnValues: 100_000_000,
  drawnFormulaWork: 2_000_000_000,
} as const;

const RECORDED_VALUES = { each: 100_000, inAll: 2_000_000 };

/** How much is kept of each stream that a test does not check, when there are this many. */
export const valuesRecorded = (streams: number): number =>
  Math.min(RECORDED_VALUES.each, Math.floor(RECORDED_VALUES.inAll / streams));
