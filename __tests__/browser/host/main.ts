// A page of someone else's, on which the tests set up worlds and controlled scenes.
import { QUALITIES } from '../../../src/params/quality';
import { standInHeight } from '../../../src/world/stand-in';
import { stopCulling } from './no-culling';
import { countTrees } from './planting';
import { Rig } from './rig';
import { addSphere } from './sphere';

const host = { Rig, addSphere, countTrees, stopCulling, standInHeight, QUALITIES };

declare global {
  interface Window {
    host: typeof host;
  }
}

window.host = host;
