import { mersenne } from 'pure-rand/generator/mersenne';
import { plainSeed } from '../params/seed.ts';

/** Each call gives the next number from 0 up to 1. */
export type Random = () => number;

const TO_UNIT = 2 ** -32;

/** The Mersenne Twister, MT19937. */
export function createRandom(seed: number): Random {
  const generator = mersenne(seed);
  return () => (generator.next() >>> 0) * TO_UNIT;
}

/** A small whole number stands for itself. Any other text is hashed with FNV-1a. */
export function seedNumber(seed: string): number {
  const plain = plainSeed(seed);
  if (/^(0|[1-9]\d{0,8})$/.test(plain)) return Number(plain);
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(plain)) state = Math.imul(state ^ byte, 0x01000193);
  return state >>> 0;
}

/** 32 well-mixed bits for a lattice point. Seeding a twister for each would cost a thousand times as much. */
export function hash(column: number, row: number, salt: number): number {
  let bits = Math.imul(column, 0x27d4eb2f) ^ salt;
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) + Math.imul(row, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 16), 0x2c1b3c6d);
  return bits ^ (bits >>> 15);
}

/** `hash` as a number from 0 up to 1. */
export function hashUnit(column: number, row: number, salt: number): number {
  return (hash(column, row, salt) >>> 0) * TO_UNIT;
}
