// Runs in pages and workers. A page is seeded by how often its device has loaded one, and a worker by its page.
globalThis.seededEntropy ??= (() => {
  const inPage = 'document' in globalThis;
  if (inPage) localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = Math.imul(Number(inPage ? localStorage.loads : self.name), 0x2545f491);
  function next() {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) ^ (mixed >>> 16)) >>> 0;
  }
  crypto.getRandomValues = (array) => {
    array.set(array.map(next));
    return array;
  };
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(url, { ...options, name: String(next()) });
    }
  };
  return next;
})();
