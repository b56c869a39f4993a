/** The least of 1, 2, 5, 10, 20 and so on that is at least `room`. */
export function roundStep(room: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room)));
  return power * ([1, 2, 5].find((factor) => factor * power >= room) ?? 10);
}
