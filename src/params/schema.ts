import presets from '../../assets/presets.json' with { type: 'json' };
import { choice, colour, count, flag, number, share, text, type Field, type ValuesOf } from './field.ts';
import { SPECIES_PARAMS } from './species.ts';
import { NEWEST_VERSION, oldDefaultsOf } from './versions.ts';

/** Every parameter, once. Types, validation, links and the reference page all derive from this table. */
export const SCHEMA = {
  seed: text('7', 'ground', 'A number or any text. The same seed gives the same world.'),
  preset: choice(Object.keys(presets), 'ground', 'A set of starting values; other parameters override it.'),
  version: count(NEWEST_VERSION, [1, NEWEST_VERSION], 'ground', 'An older version keeps the ground and trees it had.'),
  style: choice(['toon', 'smooth'], 'uniforms', 'Flat tones with ink, or continuous light.'),
  quality: choice(['auto', 'low', 'medium', 'high'], 'uniforms', 'How far and how finely the world is drawn.'),
  hour: number(8.2, [0, 24], 'h', 'uniforms', 'Time of day.'),
  clock: number(0, [0, 1e7], 's', 'uniforms', 'How long wind, waves and clouds have been moving.'),
  freeze: flag(false, 'uniforms', 'Stop wind, waves, clouds and the day.'),

  'terrain.amplitude': number(14, [0, 400], 'm', 'ground', 'Height of the first octave of noise.'),
  'terrain.period': number(1000, [100, 8000], 'm', 'ground', 'Distance over which the frequencies are counted.'),
  'terrain.frequencyX': number(3, [0.1, 12], '', 'ground', 'Noise cells in a period, from west to east.'),
  'terrain.frequencyZ': number(3, [0.1, 12], '', 'ground', 'Noise cells in a period, from south to north.'),
  'terrain.octaves': count(4, [1, 8], 'ground', 'Each has twice the frequency and half the height of the last.'),
  'terrain.damping': share(0.7, 'ground', 'How much heights below zero are flattened.'),
  'terrain.decimate': flag(true, 'ground', 'Use fewer triangles where the ground is flat. Off draws the regular grid.'),

  'land.scale': number(6400, [1000, 12000], 'm', 'ground', 'Size of the network of valleys.'),
  'land.rise': number(30, [0, 150], 'm', 'ground', 'How high lowland climbs from the shore. 0 has no rivers or lakes.'),
  'land.rivers': number(42, [0, 300], 'm', 'ground', 'Typical width of a river.'),
  'land.lakes': share(0.58, 'ground', 'How far rivers widen into lakes.'),
  'land.sea': number(0, [0, 0.5], '', 'ground', 'Floods every valley, leaving islands.'),
  'land.hills': number(95, [0, 400], 'm', 'ground', 'Height of the foothills.'),
  'land.mountains': number(1350, [0, 2500], 'm', 'ground', 'Height of the highest ranges.'),
  'land.ranges': share(0.78, 'ground', 'How much of the land is high range rather than lowland.'),
  'land.plateau': number(0, [0, 800], 'm', 'ground', 'Height of tableland between the rivers.'),
  'land.gullies': number(1, [0, 2], '', 'ground', 'Depth of the branching gullies on slopes.'),
  'land.crags': number(17, [0, 40], 'm', 'ground', 'Height of the buttresses on steep faces.'),
  'land.benches': share(0.4, 'ground', 'How much slopes break into cliffs and benches.'),
  'land.benchHeight': number(130, [10, 300], 'm', 'ground', 'Height from one bench to the next.'),
  'land.knolls': number(2.8, [0, 5], 'm', 'ground', 'Height of knolls, hollows and hummocks, 10 to 40 m wide.'),
  'land.outcrops': share(0.75, 'ground', 'How much bedrock stands out of steep slopes, with scree below it.'),
  'land.ribRounding': number(12, [0, 30], 'm', 'ground', 'How far from its crest a rib or a buttress is rounded.'),
  'land.bumps': number(0.16, [0, 1], 'm', 'ground', 'Small relief underfoot.'),

  'streams.density': share(0.7, 'ground', 'How little land it takes to feed a brook. 0 has no streams and no tarns.'),
  'streams.tarns': share(0.5, 'ground', 'How small a hollow holds a tarn. Streams cut through the others.'),
  'trails.density': share(1, 'ground', 'How many of the ways from valley to valley have a trail. 0 has none.'),
  'trails.places': share(0.6, 'ground', 'How common huts, stone circles, ancient trees and viewpoints are.'),

  'cover.sand': number(0.68, [0, 50], 'm', 'ground', 'Height above the water where sand gives way to grass.'),
  'cover.rock': number(640, [1, 4000], 'm', 'ground', 'Height where grass gives way to rock.'),
  'cover.snow': number(680, [1, 4000], 'm', 'ground', 'Height where snow begins.'),
  'cover.cliffs': number(43, [20, 80], '°', 'ground', 'Slope above which rock is bare.'),
  'cover.relief': share(1, 'ground', 'How much slope and curvature decide the cover. 0 leaves bands by height.'),
  'cover.edgeNoise': share(0.6, 'ground', 'How much noise moves and widens the borders between bands.'),
  'cover.blend': share(0.15, 'uniforms', 'Width of the transitions between bands. 0 makes them hard.'),
  'cover.colourNoise': share(0.7, 'uniforms', 'How much colour varies inside each band.'),

  'colour.sand': colour('#d6c59c', 'Beaches and lake beds.'),
  'colour.grass': colour('#98a84c', 'Dry meadow.'),
  'colour.lushGrass': colour('#568a48', 'Moist meadow.'),
  'colour.upland': colour('#9c9c58', 'Grass near and above the tree line.'),
  'colour.forest': colour('#6c8c3e', 'Grass and moss under trees.'),
  'colour.litter': colour('#8e7046', 'Fallen leaves.'),
  'colour.needles': colour('#7e6448', 'Fallen needles.'),
  'colour.heath': colour('#7c7848', 'Heath, under pines and on the heights.'),
  'colour.bog': colour('#94884a', 'Bogs.'),
  'colour.flowers': colour('#8c7ce0', 'The commonest flower.'),
  'colour.trail': colour('#b49c74', 'The bare earth of trails.'),
  'colour.rock': colour('#94948a', 'Cliffs and boulders.'),
  'colour.strata': colour('#7b8085', 'The layers in rock.'),
  'colour.snow': colour('#d5dfe8', 'Snow.'),
  'colour.shallows': colour('#45d0bd', 'Shallow water.'),
  'colour.deep': colour('#125c94', 'Deep water.'),

  'forest.cover': share(0.54, 'ground', 'How much of the fertile land is wooded. 0 has no trees at all.'),
  'forest.treeLine': number(500, [10, 4000], 'm', 'ground', 'Height above the water where the last trees stand.'),
  'forest.stands': share(0.85, 'ground', 'How many trees are of the species that owns their stand.'),
  'forest.ages': share(1, 'ground', 'How far trees differ in age, and gather into thickets, clearings and copses.'),
  'forest.layers': share(1, 'ground', 'How many shrubs, saplings and stumps there are. 0 sprinkles bushes evenly.'),
  'forest.barkRelief': number(0.035, [0, 0.08], 'm', 'uniforms', 'Depth of the relief mapping on bark.'),
  'meadow.grass': number(1, [0, 2], '', 'uniforms', 'Height of the grass. 0 has none.'),
  'meadow.flowers': share(0.65, 'uniforms', 'How much of the meadow is in flower.'),
  'meadow.tracks': share(0.6, 'uniforms', 'How worn the narrow tracks of animals are. 0 has none.'),
  'meadow.heath': share(0.5, 'ground', 'How far heath comes down from the heights. 0 has none in the open.'),
  'meadow.bog': share(0.5, 'ground', 'How much damp, level land is bog.'),
  'meadow.boulders': share(0.5, 'ground', 'How common boulders are.'),
  'wind.strength': number(1, [0, 3], '', 'uniforms', 'How far plants bend.'),
  'wind.direction': number(70, [0, 360], '°', 'uniforms', 'Where the wind blows to, clockwise from north.'),

  'light.steps': count(3, [2, 6], 'uniforms', 'Flat tones in the diffuse ramp, shadow included.'),
  'light.threshold': number(0.07, [-0.5, 0.8], '', 'uniforms', 'N·L at the first step of the diffuse ramp.'),
  'light.highlight': number(0.975, [0.8, 1], '', 'uniforms', 'N·H at the step of the specular ramp. 1 has none.'),
  'light.edge': number(0.25, [0, 0.7], '', 'uniforms', 'N·V at the step of the edge ramp. 0 has none.'),
  'light.ink': share(0.5, 'uniforms', 'Strength of the lines on ridges and outlines.'),
  'light.shadows': flag(true, 'uniforms', 'Trees, boulders and land cast shadows.'),
  'light.lantern': flag(false, 'uniforms', 'Carry a point light.'),
  'light.pointSun': flag(false, 'uniforms', 'The sun is a point light that keeps its offset from the viewer.'),

  'sky.dayMinutes': number(20, [0, 1440], 'min', 'uniforms', 'Length of a day. 0 holds the hour.'),
  'sky.clouds': share(0.5, 'uniforms', 'Cloud cover.'),
  'sky.haze': share(0.5, 'uniforms', 'How quickly distance fades to the sky.'),
  'sky.mist': share(0.6, 'uniforms', 'Low mist in the valleys at dawn.'),
  'sky.stars': share(0.7, 'uniforms', 'Brightness of the stars.'),

  'water.level': number(0, [-500, 9000], 'm', 'ground', 'Height of the water.'),
  'water.ripples': share(0.35, 'uniforms', 'Strength of the ripples. 0 is a perfect mirror.'),
  'water.clarity': number(3, [0.3, 30], 'm', 'uniforms', 'Depth at which the bed fades from sight.'),
  'water.foam': share(0.7, 'uniforms', 'Foam along the shore.'),
  'water.caustics': share(0.6, 'uniforms', 'Nets of light in the shallows.'),
  'water.mirror': flag(true, 'uniforms', 'Reflect the land; off reflects the bare sky.'),
  'water.refraction': flag(true, 'uniforms', 'Show the bed; off shows deep water.'),

  'debug.view': choice(
    ['off', 'wireframe', 'levels', 'normals', 'slope', 'cover'],
    'uniforms',
    'Show how the ground is made.',
  ),

  ...SPECIES_PARAMS,
} satisfies Record<string, Field>;

type Named = ValuesOf<typeof SCHEMA>;
export type Params = Readonly<Named & ValuesOf<typeof SPECIES_PARAMS>>;
export type ParamName = keyof Params;

/** What differs from the preset's values. */
export type Edits = Partial<Params>;

export const FIELDS: ReadonlyMap<string, Field> = new Map(Object.entries(SCHEMA));

const DEFAULTS = Object.fromEntries([...FIELDS].map(([name, field]) => [name, field.initial])) as Params;

/** Defaults, then the preset, then an old version's defaults, then what suits an imported place, then the edits. */
export function resolveParams(edits: Edits = {}, fit: Edits = {}): Params {
  const { preset = DEFAULTS.preset, version = DEFAULTS.version } = edits;
  const presetValues = (presets as Record<string, object>)[preset];
  // A fit may come from an export's record, whose version says nothing of this world.
  return { ...DEFAULTS, ...presetValues, ...oldDefaultsOf(version, preset), ...fit, ...edits, version } as Params;
}
