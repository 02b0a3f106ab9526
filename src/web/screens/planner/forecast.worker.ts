/** Answers each question at once, then ever more exactly, until the answer is final or a newer question comes. */
import { Forecaster } from './forecast.ts';
import type { Answer, Question } from './use-forecast.ts';

const FIRST_ANSWER_MS = 40;
const LATER_ANSWERS_MS = 700;
/** How long a newer question may have to wait. */
const SLICE_MS = 40;

let timer: ReturnType<typeof setTimeout> | undefined;

function work(serial: number, forecaster: Forecaster, answerAt: number): void {
  const sliceEnd = performance.now() + SLICE_MS;
  do forecaster.step();
  while (!forecaster.final && performance.now() < sliceEnd);
  const due = forecaster.final || performance.now() >= answerAt;
  if (due) postMessage({ serial, forecast: forecaster.forecast() } satisfies Answer);
  if (!forecaster.final) timer = setTimeout(work, 0, serial, forecaster, due ? sliceEnd + LATER_ANSWERS_MS : answerAt);
}

addEventListener('message', ({ data: { serial, evening } }: MessageEvent<Question>) => {
  clearTimeout(timer);
  // Not at once, so that of several questions that are waiting only the last is worked on.
  timer = setTimeout(() => work(serial, new Forecaster(evening), performance.now() + FIRST_ANSWER_MS));
});
