import assert from 'node:assert/strict';
import fc from 'fast-check';

// prettier-ignore
const SNIPPETS = [
  '', ' ', '\n', '-', ',', '.', '0', '"', '{', '}', '[', 'e99', 'e-99', '99999999', 'nan', 'null', 'Infinity', '\0',
  '__proto__',
];

/** A good file with a few stretches cut out or replaced, and sometimes its end lost. */
export function damaged(good: Uint8Array | string): fc.Arbitrary<Buffer> {
  const insert = fc.oneof(fc.constantFrom(...SNIPPETS), fc.uint8Array({ maxLength: 3 }));
  const splices = fc.array(fc.tuple(fc.nat(good.length), fc.nat(4), insert), { maxLength: 3 });
  return fc.tuple(splices, fc.option(fc.nat(good.length), { freq: 2 })).map(([edits, end]) => {
    const join = (bytes: Buffer, [at, cut, text]: (typeof edits)[number]) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + cut)]);
    return edits.reduce(join, Buffer.from(good)).subarray(0, end ?? undefined);
  });
}

/** Our own refusals are plain errors in one line. A slip of ours would be a TypeError or a RangeError. */
export function assertRefusal(error: Error): void {
  const cause = error.message.startsWith('Cannot read') ? (error.cause as Error) : error;
  assert.equal(cause.name, 'Error', error.message);
  assert.match(error.message, /^.{10,900}\.$/);
}
