/** Past any of these a file is refused with `too-large`. */
export const SIZE_LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  tiles: 100_000,
  customDepth: 16,
  coordinate: 10_000,
  streamValues: 5_000_000,
  cycles: 1_000_000_000,
  yamlDepth: 64,
  yamlNodes: 10_000_000,
  formulaLength: 2_000,
  formulaWork: 500_000_000,
} as const;

/** How much is kept of a stream that no test checks. */
export const RECORDED_VALUES = 100_000;
