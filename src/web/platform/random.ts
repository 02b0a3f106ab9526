import type { Random } from '../../core/random.ts';

export const deviceRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
