/** The positions that a view draws at one time. The end is exclusive. */
export interface Page {
  readonly start: number;
  readonly end: number;
}

export function pageAround(position: number, size: number): Page {
  const start = position - (position % size);
  return { start, end: start + size };
}

/** How a view arranges its positions. */
export interface Arrangement {
  readonly length: number;
  readonly rowLength: number;
  readonly pageLength: number;
}

/** Where a key takes the cursor, if it is one that moves it. */
export function positionAfterKey(key: string, from: number, { length, rowLength, pageLength }: Arrangement): number | undefined {
  const leap = pageLength < length ? pageLength : 10 * rowLength;
  const targets = new Map([
    ['ArrowLeft', from - 1],
    ['ArrowRight', from + 1],
    ['ArrowUp', from >= rowLength ? from - rowLength : from],
    ['ArrowDown', from + rowLength < length ? from + rowLength : from],
    ['PageUp', from - leap],
    ['PageDown', from + leap],
    ['Home', 0],
    ['End', length - 1],
  ]);
  const target = targets.get(key);
  return target === undefined ? undefined : Math.max(0, Math.min(length - 1, target));
}
