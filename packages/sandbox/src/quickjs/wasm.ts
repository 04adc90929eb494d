// TypeScript declares WebAssembly only with the DOM, so here is the part that is used.
export interface WasmMemory {
  grow(pages: number): number
}

interface Wasm {
  compile(bytes: Uint8Array): Promise<object>
  Memory: new (pages: { initial: number; maximum: number }) => WasmMemory
}

export const wasm = (globalThis as unknown as { WebAssembly: Wasm }).WebAssembly
