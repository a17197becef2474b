import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseLink } from '../../src/params/link.ts';
import { parseWorldFile } from '../../src/params/world-file.ts';

const read = (path: string): string => readFileSync(path, 'utf8');
const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, match]) => match);
const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

/** As GitHub makes them from headings. */
const anchorsOf = (page: string): string[] =>
  found(read(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('%s names no link, picture or source file that is not there', (page) => {
  const links = found(read(page), /\]\((?!https?:)(.*?)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const files = found(read(page), /`([\w-]+\/[\w/-]+\.(?:ts|glsl|json))`/g).filter(
    (path) => !existsSync(path) && !existsSync(`src/${path}`),
  );
  expect([...links, ...files]).toEqual([]);
});

test('the addresses in the README and the techniques, and the world file in the manual, are read without complaint', () => {
  const queries = found(read('README.md') + read('docs/techniques.md'), /`\??([\w.]+=[^` ]+)`/g);
  expect(queries.length).toBeGreaterThan(5);
  expect(queries.flatMap((query) => parseLink(query).problems)).toEqual([]);
  const [worldFile] = found(read('docs/files.md'), /```json(.*?)```/gs);
  expect(parseWorldFile(worldFile).edits.preset).toBe('alpine');
});
