// A page of someone else's, on which the tests set up worlds and controlled scenes.
import { QUALITIES } from '../../../src/params/quality.ts';
import { standInHeight } from '../../../src/world/streaming/stand-in.ts';
import { stopCulling } from './no-culling.ts';
import { countTrees } from './planting.ts';
import { Rig } from './rig.ts';
import { addSphere } from './sphere.ts';

const host = { Rig, addSphere, countTrees, stopCulling, standInHeight, QUALITIES };

declare global {
  interface Window {
    host: typeof host;
  }
}

window.host = host;
