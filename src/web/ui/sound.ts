/** Quiet sounds, made on the spot: filtered noise for cards and chalk, fading tones for chips and coins. */

import { allowedAudio } from '../platform/audio.ts';
import { preferences } from '../platform/preferences.ts';

type Part = readonly [kind: 'noise' | 'tone', hertz: number, start: number, seconds: number, loudness: number];

// biome-ignore format: one sound a line
const SOUNDS = {
  card: [['noise', 2400, 0, 0.07, 0.5]],
  flip: [['noise', 3600, 0, 0.04, 0.4], ['noise', 1500, 0.05, 0.05, 0.5]],
  sweep: [['noise', 1100, 0, 0.26, 0.4]],
  shuffle: Array.from({ length: 12 }, (_, at): Part => ['noise', 1900 + 90 * at, 0.035 * at, 0.03, 0.35]),
  chip: [['tone', 2300, 0, 0.035, 0.2], ['tone', 2900, 0.045, 0.03, 0.14], ['noise', 5000, 0, 0.02, 0.3]],
  coin: [['tone', 3150, 0, 0.3, 0.13], ['tone', 4700, 0, 0.2, 0.07], ['tone', 3300, 0.11, 0.35, 0.09]],
  chalk: [['noise', 4600, 0, 0.13, 0.3]],
  turn: [['tone', 660, 0, 0.18, 0.16], ['tone', 880, 0.1, 0.28, 0.14]],
  win: [['tone', 523, 0, 0.25, 0.16], ['tone', 659, 0.09, 0.25, 0.16], ['tone', 784, 0.18, 0.45, 0.16]],
  lose: [['tone', 247, 0, 0.2, 0.18], ['tone', 196, 0.13, 0.32, 0.18]],
  refuse: [['tone', 170, 0, 0.11, 0.3]],
  talk: [['tone', 990, 0, 0.09, 0.12]],
} satisfies Record<string, readonly Part[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.4;
let hiss: AudioBuffer | undefined;

function noise(audio: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.getChannelData(0).set(Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss });
}

function playPart(audio: AudioContext, [kind, frequency, start, seconds, loudness]: Part): void {
  const from = audio.currentTime + start;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(loudness * VOLUME, from + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0005, from + seconds);
  const source = kind === 'tone' ? new OscillatorNode(audio, { frequency }) : noise(audio);
  source
    .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency }))
    .connect(envelope)
    .connect(audio.destination);
  source.start(from);
  source.stop(from + seconds);
}

export function playSound(sound: Sound): void {
  const context = allowedAudio();
  if (!preferences().sound || document.hidden || context?.state !== 'running') return;
  for (const part of SOUNDS[sound] as readonly Part[]) playPart(context, part);
}
