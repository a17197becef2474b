// Tells how samples are stored from their values, where a file does not say.
import { HIGHEST } from '../../params/elevation.ts';
import { isVoid } from './reading.ts';

/** No tool gives a height or a level this near to zero, short of zero itself. */
const TINIEST_FLOAT = 1e-20;

/** The mean of a measure over the offsets of about 100,000 samples, each of which has another after it. */
export function meanOver(view: DataView, sampleBytes: number, measure: (at: number) => number): number {
  const stride = sampleBytes * Math.ceil(view.byteLength / (sampleBytes * 100_000));
  let [sum, count] = [0, 0];
  for (let at = 0; at + 2 * sampleBytes <= view.byteLength; at += stride, count++) sum += measure(at);
  return sum / count;
}

/** The share of samples that, as floats, could be neither a height nor a void. */
export function oddFloats(view: DataView, littleEndian: boolean, sampleBytes = 4): number {
  return meanOver(view, sampleBytes, (at) => {
    const value = sampleBytes === 4 ? view.getFloat32(at, littleEndian) : view.getFloat64(at, littleEndian);
    return Number(value !== 0 && !isVoid(value) && (Math.abs(value) < TINIEST_FLOAT || Math.abs(value) > HIGHEST));
  });
}
