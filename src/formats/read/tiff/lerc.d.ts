declare module 'lerc' {
  interface Block {
    pixels: ArrayBufferView<ArrayBuffer>[];
    /** Values in each pixel. */
    dimCount: number;
    /** Zero for each pixel without data. */
    mask?: Uint8Array | null;
  }
  const lerc: { decode(bytes: ArrayBufferLike, options: { returnPixelInterleavedDims: boolean }): Block };
  export default lerc;
}
