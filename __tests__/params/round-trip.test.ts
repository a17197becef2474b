import fc from 'fast-check';
import { formatLink, parseLink, WORLD_EXTENT, type Pose } from '../../src/params/link.ts';
import type { Edits } from '../../src/params/schema.ts';
import { checkEdits } from '../../src/params/validate.ts';
import { formatWorldFile, parseWorldFile } from '../../src/params/world-file.ts';
import { anyValuesOf, WRITTEN_FIELDS } from '../support/fields.ts';
import { check } from '../support/lands.ts';
import { sweep } from '../support/sweep.ts';

/** A link keeps millimetres. */
const thousandths = (limit: number) => fc.integer({ min: -1000 * limit, max: 1000 * limit }).map((n) => n / 1000);
const anyPose: fc.Arbitrary<Pose> = fc.record(
  {
    x: thousandths(WORLD_EXTENT),
    y: thousandths(12_000),
    z: thousandths(WORLD_EXTENT),
    yaw: thousandths(360),
    pitch: thousandths(90),
    mode: fc.constantFrom('walk', 'fly'),
  },
  { noNullPrototype: true },
);
/** Any of the parameters, up to all. Checking leaves out the species that came out too large. */
const anyEdits = fc
  .subarray(WRITTEN_FIELDS)
  .chain(anyValuesOf)
  .map((values): Edits => checkEdits(values).edits);

test('any valid world survives a link, and then a file', () => {
  check(
    sweep(25, 100),
    fc.property(anyEdits, fc.option(anyPose, { nil: undefined }), (edits, pose) => {
      const address = new URL(`https://example.org/walk/?${formatLink({ edits, pose, hud: true })}`);
      const linked = parseLink(address.search);
      expect(linked).toEqual({ edits, pose, hud: true, problems: [] });
      const bytes = new TextEncoder().encode(formatWorldFile(linked));
      expect(parseWorldFile(new TextDecoder().decode(bytes))).toEqual({ edits, pose });
    }),
  );
});
