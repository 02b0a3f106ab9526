import { parentPort, workerData } from 'node:worker_threads';
import { chunkTaker } from './threads.ts';

const playNextChunk = chunkTaker(workerData);
for (let played = playNextChunk(); played; played = playNextChunk()) parentPort?.postMessage(played);
