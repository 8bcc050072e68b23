// TypeScript declares these only among the browser's types.
declare namespace WebAssembly {
  class Module {}
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    grow(pages: number): number;
  }
  function compile(bytes: Uint8Array): Promise<Module>;
}
