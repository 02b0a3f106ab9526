/** Starts the kernels that are compiled to WebAssembly. Node and browsers both have it, but share no types for it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: unknown };
};

/** A number that a kernel exports: a variable, or the address of a table. */
export interface Exported {
  readonly value: number;
}

export interface HasMemory {
  readonly memory: { readonly buffer: ArrayBuffer };
}

/** Puts off what needs a kernel until it is used, so that a module still loads where there is no WebAssembly. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Compiles at the first call. Each call returns a new instance, with a memory of its own. */
export function kernelFrom<Exports extends HasMemory>(bytes: readonly number[]): () => Exports {
  const compiled = once(() => new WebAssembly.Module(new Uint8Array(bytes)));
  return () => new WebAssembly.Instance(compiled()).exports as Exports;
}
