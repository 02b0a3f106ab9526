import { expose } from 'comlink';
import { adviseRamser } from '../../../../bots/ramser/advice.ts';
import { reviewDeal, reviewMove } from '../../../../bots/ramser/review.ts';

import { reviewRamser } from '../../../../review/ramser/review.ts';

const adviser = { reviewRamser, adviseRamser, reviewDeal, reviewMove };
export type Adviser = typeof adviser;

expose(adviser);
