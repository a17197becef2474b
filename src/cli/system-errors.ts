import { getSystemErrorMap } from 'node:util';

/** A handler for a failed file operation, which says what was being done and why it failed, without the jargon. */
export function explain(attempt: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Error(`${attempt}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`, {
      cause: error,
    });
  };
}
