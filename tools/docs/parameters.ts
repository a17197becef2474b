import type { Field, Invalidates } from '../../src/params/field.ts';
import { GROUPS } from '../../src/params/groups.ts';
import { FIELDS, SCHEMA } from '../../src/params/schema.ts';
import { SPECIES_FIELDS, SPECIES_NAMES, TREE_TRIANGLE_LIMIT } from '../../src/params/species.ts';
import { describeAllowed } from '../../src/params/validate.ts';

export const PARAMETERS_PAGE = 'docs/parameters.md';

const REBUILDS: Record<Invalidates, string> = { uniforms: 'nothing', plants: 'trees', ground: 'land' };

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const code = (value: unknown): string => `\`${value}\``;
const meaningOf = (field: Field): string[] => [describeAllowed(field), REBUILDS[field.invalidates], field.help];

/** The reference page, from the schema. */
export function describeParameters(): string {
  const groups = GROUPS.flatMap(([title, names]) => [
    `## ${title}`,
    table(
      ['Name', 'Default', 'Allowed', 'Rebuilds', 'Meaning'],
      names.map((name) => [code(name), code(FIELDS.get(name)!.initial), ...meaningOf(FIELDS.get(name)!)]),
    ),
  ]);
  const species = Object.entries<Field>(SPECIES_FIELDS);
  const parts = [
    '# Parameters',
    '<!-- Made from src/params/schema.ts by `npm run docs`. -->',
    'Each name works in the address (`?terrain.amplitude=140`), in a world file, with `--set` and in `vandra.set`. A preset replaces some defaults. A parameter that rebuilds nothing shows in the next frame.',
    `\`version\` is ${describeAllowed(SCHEMA.version)}, and the newest unless it is given. ${SCHEMA.version.help} A link spells it \`v\`.`,
    ...groups,
    '## Species',
    `Each species has these, as in \`species.${SPECIES_NAMES[0]}.height\`. A tree may have ${TREE_TRIANGLE_LIMIT} triangles at most.`,
    table(
      ['Name', 'Allowed', 'Rebuilds', 'Meaning'],
      species.map(([key, field]) => [code(key), ...meaningOf(field)]),
    ),
    '### Defaults',
    table(
      ['Name', ...SPECIES_NAMES],
      species.map(([key]) => [
        code(key),
        ...SPECIES_NAMES.map((name) => code(FIELDS.get(`species.${name}.${key}`)!.initial)),
      ]),
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}
