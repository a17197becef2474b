import { ImageSourceBlock } from '@babylonjs/core/Materials/Node/Blocks/Dual/imageSourceBlock.js';
import { FragmentOutputBlock } from '@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js';
import { InputBlock } from '@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js';
import { NodeMaterial } from '@babylonjs/core/Materials/Node/nodeMaterial.js';
import { Vector2 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { inputsOf } from '../meshes.ts';
import type { Space } from '../space.ts';
import type { Inputs } from './inputs.ts';
import { wireSurface, type ToonStep } from './surface-graph.ts';
import type { Surface } from './surface.ts';
import { copyToonStep } from './toon-copy.ts';
import { buildToonStep, TOON } from './toon.ts';

export class ShaderError extends Error {}

interface Entry {
  material: NodeMaterial;
  surface: Surface;
  /** What the latest build calls each input in its shaders. */
  uniforms: Map<string, string>;
  output?: FragmentOutputBlock;
}

/** One world's materials. Each keeps following the world when the editor rebuilds it or loads a graph into it. */
export class Materials {
  private readonly entries: Entry[] = [];
  private readonly toon: NodeMaterial;
  private isLinear = false;

  constructor(
    private readonly scene: Scene,
    private readonly inputs: Inputs,
    private readonly space: Space,
    private readonly fail: (error: Error) => void,
  ) {
    this.toon = this.add(TOON, buildToonStep);
    inputs.set('toonColour', 0.85, 0.55, 0.35);
    inputs.set('toonGloss', 0.3);
    inputs.set('toonSunlight', 1);
  }

  /** All but `toon`, which the world itself puts on no mesh. */
  get inUse(): readonly Pick<Entry, 'material' | 'surface'>[] {
    return this.entries.filter(({ material }) => material !== this.toon);
  }

  /** Opaque meshes are drawn in the order in which their materials were made. */
  create(surface: Surface): NodeMaterial {
    return this.add(surface, this.copyToonStep);
  }

  /** A host's HDR pipeline wants linear colour from the camera's pass. Our own passes always hold colour as it is seen. */
  setLinear(isLinear: boolean): void {
    if (isLinear === this.isLinear) return;
    this.isLinear = isLinear;
    for (const { output } of this.entries) if (output) output.convertToLinearSpace = isLinear;
  }

  dispose(): void {
    for (const { material } of this.entries) material.dispose(true);
  }

  private readonly copyToonStep: ToonStep = (graph, ramps) => copyToonStep(this.toon, graph, ramps);

  private add(surface: Surface, toonStep: ToonStep): NodeMaterial {
    const material = new NodeMaterial(surface.name, this.scene);
    const entry: Entry = { material, surface, uniforms: new Map() };
    this.entries.push(entry);
    // Alpha carries data for later passes, and must not switch blending on.
    material.ignoreAlpha = true;
    material.backFaceCulling = !surface.twoSided;
    const fail = (cause: string): void =>
      this.fail(new ShaderError(`The shader for "${surface.name}" did not compile: ${cause}`));
    material.onBuildErrorObservable.add(fail);
    material.onError = (_, errors) => fail(errors);
    // Babylon counts a mesh again whenever it finds the effect that the mesh has, and would then never delete the program.
    material.onEffectCreatedObservable.add(({ effect, subMesh }) => subMesh?.effect === effect && effect.dispose());
    material.onBuildObservable.add(() => this.adoptBuild(entry));
    material.onBindObservable.add((mesh) => this.bindMesh(entry, mesh));
    wireSurface(material, surface, toonStep);
    material.build();
    return material;
  }

  private adoptBuild(entry: Entry): void {
    const { material, uniforms } = entry;
    const isRebuilt = uniforms.size > 0;
    this.inputs.connect(material);
    uniforms.clear();
    for (const block of material.attachedBlocks) {
      if (block instanceof ImageSourceBlock) uniforms.set(block.name, block.samplerName);
      else if (block instanceof InputBlock) uniforms.set(block.name, block.associatedVariableName);
      else if (block instanceof FragmentOutputBlock) entry.output = block;
    }
    if (entry.output) entry.output.convertToLinearSpace = this.isLinear;
    if (!isRebuilt) return;
    // Babylon would keep the old shader in every pass but the present one.
    for (const mesh of material.getBindedMeshes()) mesh.resetDrawCache();
    if (material === this.toon) this.spreadToonStep();
  }

  private spreadToonStep(): void {
    for (const { material, surface } of this.inUse) {
      if (!surface.vertex.toon && !surface.fragment.toon) continue;
      wireSurface(material, surface, this.copyToonStep);
      material.build();
    }
  }

  /** Sets what belongs to one mesh, after Babylon has bound what all share. */
  private bindMesh({ material, uniforms }: Entry, mesh: AbstractMesh): void {
    const effect = material.getEffect();
    const { anchor, north } = this.space;
    const { x, y, z } = mesh.absolutePosition;
    effect.setFloat3(uniforms.get('origin') ?? '', x - anchor.x, y, north * z - anchor.z);
    const values = inputsOf(mesh);
    for (const name in values) {
      const [uniform, value] = [uniforms.get(name), values[name]];
      if (!uniform) continue;
      if (typeof value === 'number') effect.setFloat(uniform, value);
      else if (value instanceof Vector2) effect.setVector2(uniform, value);
      else effect.setTexture(uniform, value);
    }
  }
}
