import { CLASSIC, DECIMATED_SIZE, patches, type Contender } from './workloads.ts';

const { size } = CLASSIC;

async function noisejsHeight(): Promise<(x: number, z: number) => number> {
  const noise = new (await import('noisejs')).default.Noise(1);
  return (x, z) => {
    let sum = 0;
    for (let octave = 0, scale = 1; octave < CLASSIC.octaves; octave++, scale *= 2)
      sum += (CLASSIC.amplitude / scale) * noise.perlin2(x * CLASSIC.frequency * scale, z * CLASSIC.frequency * scale);
    return sum;
  };
}

export const PEERS = {
  async noisejs() {
    const heightAt = await noisejsHeight();
    return () => {
      const heights = new Float32Array(size * size);
      for (let z = 0; z < size; z++) for (let x = 0; x < size; x++) heights[z * size + x] = heightAt(x, z);
      return heights.length;
    };
  },

  /** Only the vertex data of `CreateGround`: neither side pays for an upload. */
  async createGround() {
    const heightAt = await noisejsHeight();
    const { CreateGroundVertexData } = await import('@babylonjs/core/Meshes/Builders/groundBuilder.js');
    const { VertexData } = await import('@babylonjs/core/Meshes/mesh.vertexData.js');
    return () => {
      const ground = CreateGroundVertexData({ width: size - 1, height: size - 1, subdivisions: size - 1 });
      const positions = ground.positions!;
      for (let at = 0; at < positions.length; at += 3) positions[at + 1] = heightAt(positions[at], positions[at + 2]);
      VertexData.ComputeNormals(positions, ground.indices, ground.normals);
      return ground.indices!.length / 3;
    };
  },

  async typedArrays() {
    const heightAt = await noisejsHeight();
    const { VertexData } = await import('@babylonjs/core/Meshes/mesh.vertexData.js');
    return () => {
      const positions = new Float32Array(size * size * 3);
      const indices = new Uint32Array((size - 1) * (size - 1) * 6);
      for (let z = 0, vertex = 0, at = 0; z < size; z++) {
        for (let x = 0; x < size; x++, vertex++) {
          positions[vertex * 3] = x;
          positions[vertex * 3 + 1] = heightAt(x, z);
          positions[vertex * 3 + 2] = z;
          if (x === size - 1 || z === size - 1) continue;
          indices[at] = indices[at + 3] = vertex;
          indices[at + 1] = vertex + 1;
          indices[at + 2] = indices[at + 4] = vertex + size + 1;
          indices[at + 5] = vertex + size;
          at += 6;
        }
      }
      VertexData.ComputeNormals(positions, indices, new Float32Array(positions.length));
      return indices.length / 3;
    };
  },

  async martini() {
    const martini = new (await import('@mapbox/martini')).default(DECIMATED_SIZE);
    const all = patches();
    return () => all.map(({ heights, bound }) => martini.createTile(heights).getMesh(bound)).length;
  },

  async ezTree() {
    // It starts loading its textures on import, which needs an image element.
    Object.assign(globalThis, { document: { createElementNS: () => ({ addEventListener() {} }) } });
    const { Tree } = await import('@dgreenheck/ez-tree');
    const trees = ['Oak Medium', 'Pine Medium', 'Aspen Medium', 'Ash Medium'].map((preset) => {
      const tree = new Tree();
      tree.loadPreset(preset);
      return tree;
    });
    return () =>
      trees.reduce((triangles, tree) => {
        tree.generate();
        return triangles + (tree.branchesMesh.geometry.index.count + tree.leavesMesh.geometry.index.count) / 3;
      }, 0);
  },
} satisfies Record<string, Contender>;
