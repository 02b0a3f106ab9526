/** For training: adds up how each weight should change. scripts/ramser/teacher.ts makes the changes. */
import { ROWS, WEIGHT_UNIT, WIDTH } from '../encoding';
import { CARD_FEATURES, features, MOST_SHARED, readout, shared } from './features';
import { hidden, ROW_BYTES, weights } from './values';

const GRADIENT_BYTES = 4 * WIDTH;

export const gradients = memory.data(ROWS * GRADIENT_BYTES, 64);
/** A byte for each row: whether it has a gradient. */
export const touched = memory.data(ROWS, 16);
const atReadout = memory.data(GRADIENT_BYTES, 64);
const atUnits = memory.data(GRADIENT_BYTES, 64);

function addTo(row: i32, gradient: usize): void {
  const sums = gradients + row * GRADIENT_BYTES;
  store<u8>(touched + row, 1);
  for (let at = 0; at < GRADIENT_BYTES; at += 32) {
    v128.store(sums + at, f32x4.add(v128.load(sums + at), v128.load(gradient + at)));
    v128.store(sums + at, f32x4.add(v128.load(sums + at, 16), v128.load(gradient + at, 16)), 16);
  }
}

/** Asks for an option of the last decision to be worth more, by `wish`. */
export function raise(option: i32, wish: f32, isCard: bool): void {
  const factor = f32x4.splat(wish / <f32>WEIGHT_UNIT);
  for (let at = 0; at < ROW_BYTES; at += 8) {
    const sums = v128.load16x4_s(hidden + option * ROW_BYTES + at);
    const active = i32x4.gt_s(sums, i32x4.splat(0));
    const outward = v128.and(v128.load16x4_s(weights + readout * ROW_BYTES + at), active);
    v128.store(atReadout + 2 * at, f32x4.mul(factor, f32x4.convert_i32x4_s(v128.and(sums, active))));
    v128.store(atUnits + 2 * at, f32x4.mul(factor, f32x4.convert_i32x4_s(outward)));
  }
  addTo(readout, atReadout);
  for (let index = 0; index < shared; index++) addTo(load<i32>(features + 4 * index), atUnits);
  for (let index = 0; isCard && index < CARD_FEATURES; index++) {
    addTo(load<i32>(features + 4 * (MOST_SHARED + option * CARD_FEATURES + index)), atUnits);
  }
}
