import { once } from '../../../analysis/wasm.ts';
import { Network } from './network.ts';
import { unpack } from './packing.ts';
import { WEIGHTS } from './weights.ts';

/** The expert's network. It is started at the first call, so that a program which has no expert does not wait for it. */
export const trainedNetwork = once(() => {
  const network = new Network();
  unpack(WEIGHTS, network.weights);
  return network;
});
