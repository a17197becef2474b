import { describeHeightmap } from '../formats/describe.ts';
import { readHeightmap } from '../formats/heightmap.ts';
import { openHeightmap, settingsOf, type ReadingOptions } from './heightmap.ts';

export async function infoCommand(path: string, options: ReadingOptions & { json?: boolean }): Promise<void> {
  const { source } = await openHeightmap(path);
  const { info } = await readHeightmap({ ...source, settings: settingsOf(options) });
  if (options.json) return console.log(JSON.stringify(info, null, 2));
  const rows = [...describeHeightmap(info), ...info.assumed.map((sentence) => ['Assumed', sentence])];
  console.log([info.name, ...rows.map(([label, text]) => `  ${label.padEnd(9)}${text}`)].join('\n'));
}
