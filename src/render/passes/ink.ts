import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import inkGlsl from '../../../shaders/ink.glsl';
import { bindDepths } from '../babylon-internals.ts';
import type { Context, View } from '../context.ts';
import { ShaderError } from '../materials/materials.ts';

ShaderStore.ShadersStore.vandraInkFragmentShader = inkGlsl;

function createPostProcess({ scene, world }: Context): PostProcess {
  const engine = scene.getEngine();
  const isLinear = scene.imageProcessingConfiguration.applyByPostProcess;
  // Eight bits would band linear colour.
  const isFine = isLinear && engine.getCaps().textureHalfFloatRender;
  const ink = new PostProcess('ink and smooth edges', 'vandraInk', {
    uniforms: ['texel', 'ink', 'farSide'],
    samplers: ['depths'],
    samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    defines: isLinear ? '#define LINEAR_COLOUR' : '',
    textureType: isFine ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE,
    engine,
  });
  ink.onActivateObservable.add(() => {
    const target = ink.inputTexture;
    if (!target.depthStencilTexture)
      target.createDepthStencilTexture(0, false, false, 1, Constants.TEXTUREFORMAT_DEPTH24);
  });
  ink.onApplyObservable.add((effect) => {
    bindDepths(effect, 'depths', ink.inputTexture.depthStencilTexture);
    effect.setFloat2('texel', 1 / ink.width, 1 / ink.height);
    effect.setFloat('ink', world.params.style === 'toon' ? world.params['light.ink'] : 0);
    effect.setFloat('farSide', engine.useReverseDepthBuffer ? -1 : 1);
  });
  return ink;
}

/** Smooth edges and ink, as one post-process on the main camera. */
export function createInkPass(context: Context): View {
  const { inputs, fail } = context;
  let ink = createPostProcess(context);
  let attached: Camera | undefined;

  return {
    sync(camera) {
      // A camera takes its post-processes with it.
      if (attached?.isDisposed()) [ink, attached] = [createPostProcess(context), undefined];
      const errors = ink.getEffect()?.getCompilationError();
      if (errors) fail(new ShaderError(`The shader for "${ink.name}" did not compile: ${errors}`));
      const wanted = ink.isReady() ? camera : undefined;
      if (wanted === attached) return;
      attached?.detachPostProcess(ink);
      wanted?.attachPostProcess(ink, 0);
      attached = wanted;
    },
    show: ({ camera }) => inputs.set('inking', Number(camera === attached)),
    isBusy: () => !ink.isReady(),
    dispose: () => ink.dispose(attached),
  };
}
