// Node has WebAssembly, but TypeScript declares it only with the DOM. This is what the engine uses.
declare namespace WebAssembly {
  const Module: new (bytes: Uint8Array) => object;
  const Instance: new (module: object, imports: object) => { readonly exports: Record<string, unknown> };
  const CompileError: ErrorConstructor;
  class Memory {
    constructor(size: { initial: number });
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
}
