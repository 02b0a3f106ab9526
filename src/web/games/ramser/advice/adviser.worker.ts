import { expose } from 'comlink';
import { adviseRamser } from '../../../../bots/ramser/advice.ts';
import { reviewDeal } from '../../../../bots/ramser/review.ts';

const adviser = { adviseRamser, reviewDeal };
export type Adviser = typeof adviser;

expose(adviser);
