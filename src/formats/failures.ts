// Failures that are no fault of the file, and so must never be reported as damage to it.

/** Its message names the true cause, and is passed on as it is. */
class Mishap extends Error {}

/** How each engine words a failed allocation. Firefox may throw the bare text. */
const OUT_OF_MEMORY = /allocation failed|out of memory|could not allocate/i;
/** What a browser, or Node, throws for a file that is no longer as it was when it was opened. */
const STALE_FILE = ['NotReadableError', 'NotFoundError'];

/** Libraries wrap what they catch, so this looks through the causes. */
function mishapIn(error: unknown): string | undefined {
  if (error instanceof Mishap) return error.message;
  const { name = '', message = String(error), cause } = Object(error) as Partial<Error>;
  if (STALE_FILE.includes(name)) return 'it has been moved or changed, or there is no memory to read it into';
  // Our own refusals are plain errors, which may quote any words of a file.
  if (name !== 'Error' && OUT_OF_MEMORY.test(message)) {
    return 'there is not enough memory. Close other programs, or use fewer samples';
  }
  return cause === undefined ? undefined : mishapIn(cause);
}

/** A handler for a library's errors, whose own messages speak of buffers and offsets. */
export function blame(cause: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${cause} (${error instanceof Error ? error.message : String(error)})`, { cause: error });
  };
}

/** A handler that says what was being tried, and why it failed. */
export function explainFailure(attempt: string): (error: unknown) => never {
  return (error) => {
    const cause = mishapIn(error) ?? (error as Error).message;
    throw new Error(`${attempt}: ${cause.replace(/\.$/, '')}.`, { cause: error });
  };
}

/** A handler that rewords only a mishap. Any other error is a sentence already. */
export function explainMishap(attempt: string): (error: unknown) => never {
  return (error) => {
    if (mishapIn(error) === undefined) throw error;
    return explainFailure(attempt)(error);
  };
}

export const NOT_DOWNLOADED = 'Part of Vandra could not be downloaded. Check the connection, or reload the page.';

/** Waits for an `import()`. A bundler's own message gives only the number of a chunk. */
export function downloaded<Code>(loading: Promise<Code>): Promise<Code> {
  return loading.catch((error: unknown) => {
    throw mishapIn(error) ? error : new Mishap(NOT_DOWNLOADED, { cause: error });
  });
}
