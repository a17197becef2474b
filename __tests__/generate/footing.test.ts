import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { createLand, findView, groundAt, Scatter, VERTEX } from '../../src/generate/index.ts';
import { writePlacementMatrix } from '../../src/generate/catalogue/placement.ts';

test('on the steepest wooded slopes, the open end of every trunk is under ground all round', () => {
  const land = createLand();
  const shapes = land.catalogue.kinds.map((kind) => kind.build());
  const { x, z } = findView(land.bare, 'cliff');
  const steep = new Scatter(land)
    .trees({ x: x - 1000, z: z - 1000, width: 2000 })
    .filter((tree) => groundAt(land, tree.x, tree.z).slope > 0.6);
  expect(steep.length).toBeGreaterThan(100);

  const placing = new Float32Array(16);
  const floating = steep.filter((tree) => {
    writePlacementMatrix(tree, tree.x, tree.z, placing, 0);
    // A tree's mesh begins with the hexagon at its foot.
    return [0, 1, 2, 3, 4, 5].some((corner) => {
      const local = Vector3.FromArray(shapes[tree.kind].vertices, corner * VERTEX.stride);
      const rim = Vector3.TransformCoordinates(local, Matrix.FromArray(placing));
      return rim.y > land.heightAt(tree.x + rim.x, tree.z + rim.z);
    });
  });
  expect(floating.length).toBe(0);
});
