import { Network } from './network.ts';
import { unpack } from './packing.ts';
import { WEIGHTS } from './weights.ts';

let network: Network | undefined;

/** The expert's network. It is started at the first call, so that a program which has no expert does not wait for it. */
export function trainedNetwork(): Network {
  if (!network) {
    network = new Network();
    unpack(WEIGHTS, network.weights);
  }
  return network;
}
