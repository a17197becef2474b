import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

/** A mesh's thin instances, listed afresh whenever the view changes. */
export class Batch {
  private matrices = new Float32Array(16 * 32);
  private count = 0;
  private grown = true;

  constructor(readonly mesh: Mesh) {
    this.commit();
  }

  /** Copies one matrix. */
  add(matrix: Float32Array): void {
    if (this.count * 16 === this.matrices.length) {
      const larger = new Float32Array(2 * this.matrices.length);
      larger.set(this.matrices);
      this.matrices = larger;
      this.grown = true;
    }
    this.matrices.set(matrix, this.count++ * 16);
  }

  /** Shows what was added since the last commit, and nothing else. */
  commit(): void {
    const { mesh, count } = this;
    if (this.grown) mesh.thinInstanceSetBuffer('matrix', this.matrices, 16, false);
    mesh.thinInstanceCount = count;
    if (!this.grown && count > 0) mesh.thinInstanceBufferUpdated('matrix');
    if (mesh.isEnabled(false) !== count > 0) mesh.setEnabled(count > 0);
    this.grown = false;
    this.count = 0;
  }
}
