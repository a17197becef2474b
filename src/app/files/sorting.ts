// Sorts the files of one drop, or of one choice, into a world and an elevation file with what belongs to it.
import { extensionOf, isPrjOf, isRawName, isSidecarOf } from '../../formats/file-names.ts';
import { isRecord, parseSidecar } from '../../formats/record.ts';
import type { HeightmapSource } from '../../formats/source.ts';
import { parseWorldFile, type WorldFile } from '../../params/world-file.ts';

/** A world that sets every parameter is a fiftieth of this. */
const LARGEST_TEXT_BYTES = 1_000_000;
/** What mapping programs leave beside an elevation file: placement, statistics, previews and notes. */
const BYSTANDERS = /\.(tfw|tifw|tiffw|pgw|pngw|wld|xml|aux|ovr|rrd|msk|hdr|dbf|cpg|qml|md|pdf|html?)$/i;
const ELEVATION_EXTENSIONS = /\.(png|tiff?|asc|hgt|raw|r16|r32)$/i;

interface Named<Contents> {
  name: string;
  contents: Contents;
}

export interface Sorted {
  world?: Named<WorldFile>;
  /** The likeliest first. */
  sources: HeightmapSource[];
  /** What came without its elevation file. */
  companion?: Pick<HeightmapSource, 'sidecar' | 'prj'>;
}

/** Names the file in any complaint. */
async function parse<Contents>(file: File, parser: (text: string) => Contents): Promise<Named<Contents>> {
  try {
    if (file.size > LARGEST_TEXT_BYTES) throw new Error('It is far too large to be a world or a .prj file.');
    return { name: file.name, contents: parser(await file.text()) };
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

async function kindOf(file: File): Promise<'json' | 'prj' | 'bystander' | 'elevation'> {
  const extension = extensionOf(file.name);
  if (extension === '.json') return 'json';
  if (extension === '.prj') return 'prj';
  if (BYSTANDERS.test(file.name)) return 'bystander';
  // Samples without a header may start with any byte. A folder cannot be read, which its reader will say.
  const start = ELEVATION_EXTENSIONS.test(file.name) ? '' : await file.slice(0, 64).text().catch(String);
  return start.trim().startsWith('{') ? 'json' : 'elevation';
}

/** Throws if a world or a record among them cannot be read, or if none of them is of any use. */
export async function sortFiles(files: File[]): Promise<Sorted> {
  const kinds = await Promise.all(files.map(kindOf));
  const ofKind = (kind: (typeof kinds)[number]): File[] => files.filter((_, at) => kinds[at] === kind);
  const isLikely = ({ name }: File): number => Number(ELEVATION_EXTENSIONS.test(name));
  const others = ofKind('elevation').sort((a, b) => isLikely(b) - isLikely(a));
  const grids = others.some(isLikely) ? others.filter(isLikely) : others;

  const parser = grids.length > 0 ? parseSidecar : parseWorldFile;
  const parsed = await Promise.all(ofKind('json').map((file) => parse(file, parser)));
  const ours = parsed.filter((file): file is Named<WorldFile> => file.contents !== undefined);
  const records = ours.filter(({ contents }) => isRecord(contents));
  const world = ours.find((file) => !records.includes(file));
  const prjs = await Promise.all(ofKind('prj').map((file) => parse(file, String)));

  /** Names pair several files. One file and one companion belong together, however they were renamed. */
  function companionOf<Contents>(name: string, among: Named<Contents>[], fits: typeof isPrjOf): Contents | undefined {
    const only = grids.length === 1 && among.length === 1 ? among[0] : undefined;
    return (among.find((other) => fits(name, other.name)) ?? only)?.contents;
  }
  const sources = grids.map((bytes) => {
    const { name } = bytes;
    return isRawName(name)
      ? { name, bytes, sidecar: companionOf(name, records, isSidecarOf) }
      : { name, bytes, prj: companionOf(name, prjs, isPrjOf) };
  });
  if (world || sources.length > 0) return { world, sources };
  if (records.length + prjs.length > 0)
    return { sources, companion: { sidecar: records[0]?.contents, prj: prjs[0]?.contents } };
  throw new Error(`${files[0].name} holds no heights and no world. Choose the elevation file that it belongs to.`);
}
