declare module 'gifenc' {
  export type Colours = number[][];

  interface FrameOptions {
    palette?: Colours;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
    colorDepth: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colours;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Colours): Uint8Array;
}
