import { parentPort, workerData } from 'node:worker_threads';
import { playNextChunk } from './threads.ts';

for (let played = playNextChunk(workerData); played; played = playNextChunk(workerData)) {
  parentPort?.postMessage(played);
}
