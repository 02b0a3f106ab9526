import { useSyncExternalStore } from 'react';
import type { Signal } from '../../client/signal.ts';

export { type Signal, signal } from '../../client/signal.ts';

export const useSignal = <T>(source: Pick<Signal<T>, 'get' | 'subscribe'>): T =>
  useSyncExternalStore(source.subscribe, source.get);
