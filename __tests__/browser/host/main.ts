// A page of someone else's, on which the tests set up worlds and controlled scenes.
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { QUALITIES } from '../../../src/params/quality.ts';
import { standInHeight } from '../../../src/world/streaming/stand-in.ts';
import { stopCulling } from './no-culling.ts';
import { countTrees } from './planting.ts';
import { Rig } from './rig.ts';
import { SETTINGS } from './settings.ts';
import { addSphere } from './sphere.ts';

const host = { Rig, addSphere, countTrees, stopCulling, standInHeight, QUALITIES, SETTINGS, version: Engine.Version };

declare global {
  interface Window {
    host: typeof host;
  }
}

window.host = host;
