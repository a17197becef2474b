import cloudGlsl from '../../../shaders/cloud.glsl';
import skyGlsl from '../../../shaders/sky.glsl';
import { gridIndices } from '../../generate/grid.ts';
import { landRange } from '../../world/streaming/land-range.ts';
import { daylightOf } from '../../world/systems/advance-day.ts';
import type { Context, View } from '../context.ts';
import { blendInTurn } from '../materials/blending.ts';
import type { Surface } from '../materials/surface.ts';
import {
  BILLBOARDS,
  CAMERA_LAYER,
  createBillboards,
  createGeometry,
  createMesh,
  drawFromRow,
  NO_LAYER,
  POSITIONS,
} from '../meshes.ts';
import { createTexture } from '../textures.ts';

const SKY: Surface = {
  name: 'sky',
  layout: POSITIONS,
  sources: [skyGlsl],
  vertex: { shape: ['shapeSky', 'projectFar'] },
  fragment: { surface: ['paintSun', 'paintCirrus'] },
  twoSided: true,
};
const NIGHT_SKY: Surface = {
  ...SKY,
  name: 'night sky',
  fragment: { surface: ['paintSun', 'paintStars', 'paintMoon', 'paintCirrus'] },
};
/** What lies behind everything under water. */
const DEPTHS: Surface = { ...SKY, name: 'depths', fragment: { surface: ['paintDepths'] } };
const CLOUDS: Surface = {
  name: 'clouds',
  layout: BILLBOARDS,
  sources: [cloudGlsl],
  vertex: {
    shape: ['placeCloud', 'spreadCloud', 'projectFar'],
    surface: ['mapCloud'],
    light: ['aimCloudLight'],
    haze: ['hazeCloud'],
  },
  fragment: { composite: ['paintCloud'] },
  twoSided: true,
};

const SPHERE_GRID = 41;
/** Elevations of the rings below the horizon, in radians. */
const LOW_RINGS = [-Math.PI / 2, -0.6, -0.25, -0.1, -0.03];
/** Cells of the cloud lattice, each way from the viewer. */
const CLOUD_CELLS = 9;

/** A unit sphere whose rings crowd toward the horizon, where the colour changes fastest. */
function spherePoints(): Float32Array {
  const points = new Float32Array(SPHERE_GRID ** 2 * 3);
  for (let index = 0; index < SPHERE_GRID ** 2; index++) {
    const around = (2 * Math.PI * (index % SPHERE_GRID)) / (SPHERE_GRID - 1);
    const ring = Math.floor(index / SPHERE_GRID);
    const elevation =
      LOW_RINGS[ring] ?? (Math.PI / 2) * ((ring - LOW_RINGS.length) / (SPHERE_GRID - 1 - LOW_RINGS.length)) ** 1.5;
    points.set(
      [Math.cos(elevation) * Math.cos(around), Math.sin(elevation), Math.cos(elevation) * Math.sin(around)],
      index * 3,
    );
  }
  return points;
}

/** The furthest first, because clouds are blended. */
function cloudCells(): number[][] {
  const side = 2 * CLOUD_CELLS + 1;
  const cells = Array.from({ length: side * side }, (_, index) => [
    (index % side) - CLOUD_CELLS,
    0,
    Math.floor(index / side) - CLOUD_CELLS,
  ]);
  return cells.sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
}

export function createSkyView(context: Context): View {
  const { scene, world } = context;
  const parent = context.nodeOf(world.nodes.sky);
  const [day, night, depths] = [SKY, NIGHT_SKY, DEPTHS].map((surface) => context.materials.create(surface));
  const sphere = createGeometry(scene, 'sky sphere', POSITIONS, spherePoints(), gridIndices(SPHERE_GRID));
  const sky = createMesh({ name: 'sky sphere', parent, geometry: sphere, material: day });
  const murk = createMesh({ name: 'depths', parent, geometry: sphere, material: depths });
  const material = blendInTurn(context.materials.create(CLOUDS));
  // Clouds lie at the same depth as the sky, and would fight with it.
  day.disableDepthWrite = night.disableDepthWrite = material.disableDepthWrite = true;
  const clouds = createMesh({
    name: 'cumulus',
    parent,
    geometry: createBillboards(scene, 'cumulus', cloudCells()),
    material,
  });
  clouds.setEnabled(false);
  context.watch(world.entities.with('clouds'), (entity) => {
    context.inputs.setTexture('clouds', createTexture(scene, 'cumulus', entity.clouds, 'map'));
    clouds.setEnabled(true);
  });

  return {
    show({ eye, waterLevel, submerged }) {
      const { shown, roots } = world.tiles;
      sky.material = daylightOf(world.entities).stars > 0 ? night : day;
      murk.setEnabled(submerged);
      // Where land and water cover everything below their far edge, that much of the sphere is left out.
      const isCovered =
        world.parts.land &&
        world.parts.water &&
        shown.length > 0 &&
        roots.every(({ tile, ground }) => ground || !tile.wanted);
      const edge = isCovered ? -Math.atan(Math.abs(eye.y - waterLevel) / (0.8 * landRange(world))) : LOW_RINGS[0];
      drawFromRow(
        sky,
        SPHERE_GRID,
        LOW_RINGS.findLastIndex((elevation) => elevation <= edge),
      );
      sky.layerMask = clouds.layerMask = submerged ? NO_LAYER : CAMERA_LAYER;
    },
    collect(pass, meshes) {
      if (pass.name !== 'shadow' && pass.side === 'above') meshes.push(sky, clouds);
    },
  };
}
