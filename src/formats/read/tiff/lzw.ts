// TIFF 6.0, section 13. The geotiff package's decoder can loop on damaged codes until memory runs out.

const [CLEAR, END, FIRST_FREE] = [256, 257, 258];
const [NARROWEST, WIDEST] = [9, 12];
const TABLE_SIZE = 1 << WIDEST;

/** Gives at most `length` bytes. Every string in the table has been written out before, so it is kept as that stretch. */
export function decodeLzw(input: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(Math.min(length, input.length * TABLE_SIZE));
  const [starts, ends] = [new Uint32Array(TABLE_SIZE), new Uint32Array(TABLE_SIZE)];
  let [width, free, written] = [NARROWEST, FIRST_FREE, 0];
  /** Where the last code's string starts, or -1 after a clear. */
  let previous = -1;
  for (let at = 0, pending = 0, bits = 0; written < output.length;) {
    for (; bits < width && at < input.length; bits += 8) pending = (pending << 8) | input[at++];
    if (bits < width) break;
    bits -= width;
    const code = (pending >> bits) & ((1 << width) - 1);
    if (code === END) break;
    if (code === CLEAR) {
      [width, free, previous] = [NARROWEST, FIRST_FREE, -1];
      continue;
    }
    // The new string is the last one and the first byte of this one, which is about to be written after it.
    if (previous >= 0 && free < TABLE_SIZE) {
      starts[free] = previous;
      ends[free++] = written + 1;
      if (free + 1 === 1 << width && width < WIDEST) width++;
    }
    if (code >= free) throw new Error('an LZW code is not in its table');
    previous = written;
    if (code < CLEAR) output[written++] = code;
    else for (let from = starts[code]; from < ends[code]; from++) output[written++] = output[from];
  }
  return written < output.length ? output.slice(0, written) : output;
}
