// The parts that the tests and benchmarks use of two peers that ship no types.

declare module '@mapbox/martini' {
  export default class Martini {
    constructor(size: number);
    createTile(heights: Float32Array): { getMesh(error: number): { vertices: Uint16Array; triangles: Uint32Array } };
  }
}

declare module 'noisejs' {
  const noisejs: { Noise: new (seed: number) => { perlin2(x: number, y: number): number } };
  export default noisejs;
}
