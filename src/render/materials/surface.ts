import type { Layout } from '../meshes.ts';

/** How much of the toon step a surface takes: N·L alone, N·H too, or N·V as well. */
export type ToonRamps = 'diffuse' | 'specular' | 'edge';

/** The names of GLSL functions, each of which becomes a block, under the frame that the editor shows them in. */
export interface Frames {
  shape?: string[];
  surface?: string[];
  light?: string[];
  /** Takes `shaded`, `sunlight` and the directions, and gives `lit`. */
  toon?: ToonRamps;
  haze?: string[];
  composite?: string[];
}

/**
 * A material, as stages that run in the order in which they are written. A parameter is wired by its name: to the
 * latest stage that put that name out, or else to an attribute. The vertex stages must give `clip`, and the fragment
 * stages `colour`.
 */
export interface Surface {
  name: string;
  /** GLSL files, besides those in shaders/common. */
  sources: string[];
  /** The attributes of its meshes. */
  layout: Layout;
  vertex: Frames;
  fragment: Frames;
  /** Its meshes have thin instances, whose matrices are the attributes `world0` to `world3`. */
  instanced?: boolean;
  /** Obeys clip planes, which the water's passes need. */
  clipped?: boolean;
  twoSided?: boolean;
}
