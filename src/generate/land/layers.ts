import { importedPlace } from '../elevation/heights.ts';
import { knolls } from './knolls.ts';
import { landforms } from './landform.ts';
import type { LayerFactory } from './layer.ts';
import { damping, plainNoise } from './plain-noise.ts';

/** The land starts level at 0, and each of these reshapes what the ones before it made. */
export const LAYERS: readonly LayerFactory[] = [plainNoise, landforms, damping, knolls, importedPlace];
