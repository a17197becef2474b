/** Webpack's own function, through which every `import()` fetches its file. */
declare let __webpack_chunk_load__: (id: string | number) => Promise<unknown>;

/** Makes a failed download of code say what happened, wherever it is reported. The bundler's words name a number. */
export function explainFailedDownloads(): void {
  const load = __webpack_chunk_load__;
  __webpack_chunk_load__ = (id) =>
    load(id).catch((cause: unknown) => {
      throw new Error('Part of Vandra could not be downloaded. Check the connection and try again, or reload.', {
        cause,
      });
    });
}
