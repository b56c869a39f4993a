/**
 * QuickJS's memory holds its static data, a stack of 5 MB, and the heap. This much lies within the stack, which is empty between
 * calls.
 */
const IDLE = { start: 256 * 1024, end: 5 * 1024 * 1024 };
const BLOCK_BYTES = 4096;

/** The allocator marks the end of its heap, so nothing after the last byte that is not zero is in use. */
function usedBytes(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer);
  let last = words.length - 1;
  while (last > 0 && words[last] === 0) last--;
  return last * words.BYTES_PER_ELEMENT + BLOCK_BYTES;
}

/** The whole state of a QuickJS instance between two calls. Putting it back is much quicker than making a new runtime. */
export class MemoryImage {
  private readonly data: Uint8Array;
  private readonly heap: Uint8Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    const bytes = new Uint8Array(memory.buffer);
    this.data = bytes.slice(0, IDLE.start);
    this.heap = bytes.slice(IDLE.end, usedBytes(memory.buffer));
  }

  restore(): void {
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.set(this.data);
    bytes.set(this.heap, IDLE.end);
  }
}
