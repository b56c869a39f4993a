/**
 * QuickJS's memory holds its static data, a stack of 5 MB, and the heap. This much lies within the stack, which is empty between
 * calls.
 */
const IDLE = { start: 256 * 1024, end: 5 * 1024 * 1024 };

/** The whole state of a QuickJS instance between two calls. Putting it back is much quicker than making a new runtime. */
export class MemoryImage {
  private readonly data: Uint32Array;
  private readonly heap: Uint8Array;

  /** The first image must be taken before the heap is used. Each later one needs the image that its state came from. */
  constructor(
    private readonly memory: WebAssembly.Memory,
    earlier?: MemoryImage,
  ) {
    this.data = new Uint32Array(memory.buffer.slice(0, IDLE.start));
    this.heap = new Uint8Array(memory.buffer.slice(IDLE.end, earlier ? this.heapEndSince(earlier) : IDLE.end));
  }

  restore(): void {
    new Uint32Array(this.memory.buffer).set(this.data);
    new Uint8Array(this.memory.buffer).set(this.heap, IDLE.end);
  }

  /** The allocator keeps the end of its heap in some word of the static data. So the heap ends at or below the highest new address there. */
  private heapEndSince({ data, heap }: MemoryImage): number {
    const { byteLength } = this.memory.buffer;
    let end = IDLE.end + heap.length;
    for (let at = 0; at < data.length; at++) {
      const word = this.data[at]!;
      if (word !== data[at] && word <= byteLength) end = Math.max(end, word);
    }
    return end;
  }
}
