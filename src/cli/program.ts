import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import {
  PLANT_MODES,
  SUBJECTS,
  USUAL_RESOLUTION,
  USUAL_SIZE,
  WIDEST,
  type Subject,
} from '../formats/export-request.ts';
import { hashOf } from '../formats/hash.ts';
import { ENCODINGS, HEIGHT_UNIT_NAMES } from '../params/elevation.ts';
import { SCHEMA } from '../params/schema.ts';
import { SPECIES_NAMES } from '../params/species.ts';
import { parseDecimal } from '../params/checks.ts';
import type { ExportOptions } from './export.ts';
import type { ReadingOptions } from './heightmap.ts';
import { serve, USUAL_PORT } from './serve.ts';
import { openWorld, type WorldOptions } from './world.ts';

/** A parser for numbers parted by commas, as many as one of `counts`. */
function numbers(example: string, ...counts: number[]): (text: string) => number[] {
  return (text) => {
    const values = text.split(',').map(parseDecimal);
    if (counts.includes(values.length) && values.every(Number.isFinite)) return values;
    throw new InvalidArgumentError(`Write it like ${example}.`);
  };
}

const number =
  (example: string) =>
  (text: string): number =>
    numbers(example, 1)(text)[0];

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Use a whole number up to 65535.');
  return Number(text);
}

function addReadingOptions(command: Command): void {
  command
    .optionsGroup('Reading an elevation file (each replaces what the file says, or what is assumed of it):')
    .option(
      '--cell-size <metres>',
      'distance between samples; or east,north where they differ',
      numbers('30 or 24.5,30.9', 1, 2),
    )
    .option('--range <low,high>', 'heights of the lowest and the highest sample, in metres', numbers('0,1200', 2))
    .addOption(
      new Option('--height-unit <unit>', 'of a file that holds heights rather than levels').choices(HEIGHT_UNIT_NAMES),
    )
    .option('--water-level <metres>', 'height of the water in this place', number('0'))
    .addOption(new Option('--encoding <name>', "what a picture's colours mean").choices(ENCODINGS))
    .option('--columns <samples>', 'width of a RAW file that is not square', number('1025'))
    .option('--bits <8|16|32>', "size of a RAW file's samples; 32 is a float", number('16'))
    .addOption(new Option('--byte-order <order>', "of a RAW file's samples").choices(['little', 'big']))
    .addOption(
      new Option('--first-row <side>', 'of a RAW file; south if it is from Unity').choices(['north', 'south']),
    );
}

const HEIGHTMAP = [
  '--heightmap <file>',
  'a real place to stand on: PNG, GeoTIFF, ESRI ASCII, .hgt, .r16, .r32 or .raw',
] as const;

const EXAMPLES = `
Examples:
  vandra --heightmap N46E007.hgt
  vandra export heightmap --out land.png --seed 7 --size 4096 --resolution 2049
  vandra export terrain --out valley.glb --world valley.json --size 1000
  vandra export tree --out birch.glb --species birch --set species.birch.height=22
  vandra info land.png`;

function addExport(program: Command): Command {
  return program
    .command('export')
    .summary('write a heightmap, a terrain or a tree to a file')
    .description('Writes part of a world to a file, in metres, with north at the top. It needs no browser or GPU.')
    .allowExcessArguments(false)
    .addArgument(new Argument('<subject>', 'what to write').choices(Object.keys(SUBJECTS)))
    .requiredOption(
      '-o, --out <file>',
      'a heightmap is .png or .r16 (16 bits) or .tif (float32); a terrain or tree is .glb',
    )
    .optionsGroup('The world:')
    .option('--world <file|link>', 'a saved world, or a link from the explorer')
    .option(...HEIGHTMAP)
    .option('--seed <seed>', `a number or any text (default: ${SCHEMA.seed.initial})`)
    .option('--preset <name>', SCHEMA.preset.options.join(', '))
    .option('--set <name=value>', 'any parameter; may be repeated', (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .optionsGroup('What to take:')
    .option(
      '--at <x,z>',
      "the region's centre, metres east and north (default: the world's pose, or 0,0)",
      numbers('250,-1200', 2),
    )
    .option('--size <metres>', `the region's width (default: ${USUAL_SIZE}, or all of --heightmap)`, number('1024'))
    .option(
      '--resolution <samples>',
      `samples along a side: up to ${SUBJECTS.heightmap.largest}, or for a terrain ${SUBJECTS.terrain.largest}, rounded up to 2ⁿ+1 (default: ${USUAL_RESOLUTION})`,
      number('1025'),
    )
    .addOption(
      new Option(
        '--plants <how>',
        `how a terrain holds its plants; by default instances, or none above ${WIDEST.instances} m`,
      ).choices(PLANT_MODES),
    )
    .option('--species <name>', `the tree: ${SPECIES_NAMES.join(', ')} (default: ${SPECIES_NAMES[0]})`)
    .action(async (subject: Subject, options: ExportOptions) =>
      (await import('./export.ts')).exportCommand(subject, options),
    );
}

function addInfo(program: Command): Command {
  return program
    .command('info')
    .description('say what an elevation file holds, and what would be assumed of it')
    .allowExcessArguments(false)
    .argument('<file>', 'PNG (grey, Terrain-RGB or Terrarium), GeoTIFF, ESRI ASCII, .hgt, .r16, .r32 or .raw')
    .option('--json', 'print it as JSON')
    .action(async (file: string, options: ReadingOptions) => (await import('./info.ts')).infoCommand(file, options));
}

/** The whole command line. `page` is the folder of the built explorer. The file formats load only when used. */
export function createProgram(page: string): Command {
  async function serveCommand(options: WorldOptions & { port?: number }, { args }: Command): Promise<void> {
    if (args.length > 0)
      throw new Error(`There is no command "${args[0]}". The commands are export and info; see --help.`);
    const { heightmap } = await openWorld(options);
    if (heightmap) {
      // A bad file is refused here, rather than later in the browser.
      const { readHeightmap } = await import('../formats/heightmap.ts');
      for (const sentence of (await readHeightmap(heightmap)).info.assumed) console.log(`Assumed: ${sentence}`);
      heightmap.hash = await hashOf(heightmap.bytes);
    }
    const { address } = await serve({ page, port: options.port, heightmap });
    console.log(`Vandra is at ${address}`);
  }

  const program = new Command('vandra')
    .description(
      'Walk an endless landscape. Without a command, serves the explorer on this machine and prints its address.',
    )
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replace(/\s*\n\s*/g, ' ')}\n`) })
    .addHelpText('afterAll', EXAMPLES)
    .option('--port <number>', `the port (default: ${USUAL_PORT}, or the next that is free)`, port)
    .option(...HEIGHTMAP)
    .helpCommand(true)
    .allowExcessArguments()
    .action(serveCommand);

  // Before a command they would be the server's, and would silently do nothing.
  program.hook('preSubcommand', (_, command) => {
    if (Object.keys(program.opts()).length > 0) throw new Error(`Put the options after "${command.name()}".`);
  });
  [program, addExport(program), addInfo(program)].forEach(addReadingOptions);
  return program;
}
