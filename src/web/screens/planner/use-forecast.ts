import { useEffect, useState } from 'react';
import type { Evening } from '../../../analysis/simulator/evening.ts';
import { type Choices, eveningOf } from './choices.ts';
import type { Forecast } from './forecast.ts';

export interface Question {
  readonly serial: number;
  readonly evening: Evening;
}

export interface Answer {
  readonly serial: number;
  readonly forecast: Forecast;
}

/** A forecast with the choices that it is for, which may no longer be the ones in the form. */
export interface Shown extends Forecast {
  readonly choices: Choices;
}

let serials = 0;

/** The last forecast stays until the next one comes, so that the page does not jump. `null` asks for none. */
export function useForecast(choices: Choices | null): { shown: Shown | null; failed: boolean } {
  const [worker, setWorker] = useState<Worker | null>(null);
  const [shown, setShown] = useState<Shown | null>(null);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const started = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('error', () => setFailed(true));
    setWorker(started);
    return () => started.terminate();
  }, []);

  useEffect(() => {
    if (!worker || !choices) return;
    const serial = ++serials;
    const hear = ({ data }: MessageEvent<Answer>): void => {
      if (data.serial !== serial) return;
      setShown({ ...data.forecast, choices });
      setFailed(false);
    };
    worker.addEventListener('message', hear);
    worker.postMessage({ serial, evening: eveningOf(choices) } satisfies Question);
    return () => worker.removeEventListener('message', hear);
  }, [worker, choices]);

  return { shown, failed };
}
