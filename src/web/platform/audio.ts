import { preferences } from './preferences.ts';

let context: AudioContext | undefined;

/** Browsers allow sound only from a tap or a key on. */
export function allowSound(): void {
  if (!preferences().sound || !('AudioContext' in window)) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => {});
}

export const allowedAudio = (): AudioContext | undefined => context;
