import { FIELDS } from './schema.ts';

/** Titles for what comes before the dot in a name. */
const TITLES: Record<string, string> = {
  '': 'World',
  terrain: 'Noise',
  land: 'Landforms',
  cover: 'Ground cover',
  colour: 'Colours',
  debug: 'Debugging',
};

function groupNames(): [title: string, names: string[]][] {
  const groups = new Map<string, string[]>();
  for (const name of FIELDS.keys()) {
    const prefix = name.slice(0, Math.max(0, name.indexOf('.')));
    const title = TITLES[prefix] ?? prefix[0].toUpperCase() + prefix.slice(1);
    if (prefix !== 'species' && name !== 'version') groups.set(title, [...(groups.get(title) ?? []), name]);
  }
  return [...groups];
}

/** Every parameter but the version and the species', under the titles that the panel and the reference page share. */
export const GROUPS = groupNames();
