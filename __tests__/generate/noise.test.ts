import fc from 'fast-check';
import { createLattice, NoiseLayer, Octaves } from '../../src/generate/land/noise.ts';
import { createRandom, hashUnit, seedNumber } from '../../src/generate/random.ts';
import { tangent, wrap } from '../../src/generate/scalar.ts';
import { between, check, landOf, largestGap, range, slopeOf } from '../support/lands.ts';
import reference from './noise-reference.json';

function sample(layer: NoiseLayer, x: number, z: number): number {
  layer.sample(x, z);
  return layer.value;
}
const plain = new NoiseLayer(createLattice(0), 1);

describe('noise', () => {
  test("matches Gustavson's noise1234.c, a point at a time and on a grid", () => {
    const octave = new Octaves(createLattice(0), { amplitude: 1, frequencyX: 1, frequencyZ: 1, octaves: 1 });
    for (const [x, z, value] of reference.noise2) {
      expect(Math.abs(sample(plain, x, z) - value)).toBeLessThan(1e-5);
      expect(Math.abs(octave.fill({ x: x - 1, z: z - 1, spacing: 0.5, size: 3 })[8] - value)).toBeLessThan(1e-5);
    }
  });

  test('a seed shuffles the permutation, the same way each time', () => {
    const order = (seed: number): number[] => [...createLattice(seed).permutation.subarray(0, 256)];
    expect(order(7).sort((a, b) => a - b)).toEqual(range(256));
    expect(order(7)).toEqual(order(7));
    expect(order(7).filter((entry, at) => entry === order(8)[at]).length).toBeLessThan(10);
  });

  test('filling a grid gives what the scalar sampler gives, also 10,000 km out', () => {
    const corner = fc.oneof(between(-300, 300), between(-1e7, 1e7));
    const grids = fc.record({ x: corner, z: corner, spacing: between(0.1, 90), size: fc.integer({ min: 1, max: 14 }) });
    const settings = fc.record({
      amplitude: between(0, 400),
      frequencyX: between(1e-4, 0.12),
      frequencyZ: between(1e-4, 0.12),
      octaves: fc.integer({ min: 1, max: 8 }),
      shift: between(0, 200),
    });
    check(
      150,
      fc.property(fc.nat(), settings, grids, (seed, setting, grid) => {
        const octaves = new Octaves(createLattice(seed), setting);
        const { x, z, spacing, size } = grid;
        const points = range(size * size).map((at) =>
          octaves.at(x + (at % size) * spacing, z + Math.floor(at / size) * spacing),
        );
        expect(largestGap(octaves.fill(grid), points)).toBeLessThan(1e-4);
      }),
    );
  });

  test("a layer's slope is the derivative of its value", () => {
    check(
      100,
      fc.property(fc.nat(30), between(-900, 900), between(-900, 900), (variant, x, z) => {
        const layer = new NoiseLayer(createLattice(3), 40, variant);
        const east = (sample(layer, x + 1e-3, z) - sample(layer, x - 1e-3, z)) / 2e-3;
        const north = (sample(layer, x, z + 1e-3) - sample(layer, x, z - 1e-3)) / 2e-3;
        layer.sample(x, z);
        expect(largestGap([layer.slopeX, layer.slopeZ], [east, north])).toBeLessThan(1e-7);
      }),
    );
  });

  test.each([0, -1, 256, -256])('has no step across the lattice line at %d', (line) => {
    for (const along of [0.3, -7.6, 255.5]) {
      expect(sample(plain, line - 1e-7, along)).toBeCloseTo(sample(plain, line + 1e-7, along), 5);
      expect(sample(plain, along, line - 1e-7)).toBeCloseTo(sample(plain, along, line + 1e-7), 5);
    }
  });
});

describe('the classic terrain', () => {
  test('matches the reference heights within 5 cm', () => {
    const { heightAt } = landOf({ preset: 'classic', seed: '0' });
    for (const [x, z, height] of reference.classicHeights) expect(Math.abs(heightAt(x, z) - height)).toBeLessThan(0.05);
  });

  test.each([
    ['one octave', 1, 0, 100, 3, 3],
    ['six octaves', 6, 0, 100, 3, 3],
    ['damping', 6, 0.7, 100, 3, 3],
    ['its own amplitude and frequencies', 2, 0.7, 35, 1.5, 7],
  ])('follows its formula with %s', (_, octaves, damping, amplitude, frequencyX, frequencyZ) => {
    const { heightAt } = landOf({
      preset: 'classic',
      seed: '0',
      'terrain.octaves': octaves,
      'terrain.damping': damping,
      'terrain.amplitude': amplitude,
      'terrain.frequencyX': frequencyX,
      'terrain.frequencyZ': frequencyZ,
    });
    for (const [x, z] of reference.classicHeights) {
      const octave = (k: number): number =>
        amplitude * 0.5 ** k * sample(plain, (frequencyX * 2 ** k * x) / 400, (frequencyZ * 2 ** k * z) / 400);
      const sum = range(octaves).reduce((total, k) => total + octave(k), 0);
      expect(heightAt(x, z)).toBeCloseTo(sum < 0 ? (1 - damping) * sum : sum, 6);
    }
  });
});

describe('random numbers', () => {
  test('the generator is MT19937', () => {
    const random = createRandom(5489);
    const outputs = range(10_000).map(() => random() * 2 ** 32);
    expect([outputs[0], outputs[9999]]).toEqual([3499211612, 4123659995]);
  });

  test('a seed is its own number, or the FNV-1a hash of its text however that is composed', () => {
    expect(['0', '42', 'a', 'foobar'].map(seedNumber)).toEqual([0, 42, 0xe40c292c, 0xbf9cf968]);
    expect(seedNumber('\u00e5s')).toBe(seedNumber('a\u030as'));
    expect(new Set(['7', '07', '-7', '7.0', '4294967303'].map(seedNumber)).size).toBe(5);
  });

  test.each([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ])('hashes that differ by (%d, %d, %d) are uniform and unrelated', (east, north, salt) => {
    const pairs = new Uint32Array(16);
    for (const at of range(16_000)) {
      const [column, row] = [(at % 125) - 60, Math.floor(at / 125) - 60];
      const [here, there] = [hashUnit(column, row, 5), hashUnit(column + east, row + north, 5 + salt)];
      pairs[4 * Math.floor(4 * here) + Math.floor(4 * there)]++;
    }
    expect(largestGap(pairs, new Array(16).fill(1000))).toBeLessThan(130);
  });
});

test('the portable tangent is within 2% from 20° to 80°', () => {
  for (let degrees = 20; degrees <= 80; degrees++)
    expect(Math.abs(tangent(degrees) / slopeOf(degrees) - 1)).toBeLessThan(0.02);
});

test('wrapping never gives the period itself', () => {
  expect([wrap(-90, 360), wrap(720, 360), wrap(-1e-20, 360)]).toEqual([270, 0, 0]);
});
