import { parentPort, workerData } from 'node:worker_threads';
import { playNextChunk } from './simulate-threads.ts';

for (let played = playNextChunk(workerData); played; played = playNextChunk(workerData)) {
  parentPort?.postMessage(played);
}
