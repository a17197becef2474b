import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import finishGlsl from '../../../shaders/ink.glsl';
import type { Context, View } from '../context.ts';

ShaderStore.ShadersStore.vandraFinishFragmentShader = finishGlsl;

/** Smooth edges and ink, as one post-process on the camera, at the quality levels that have them. */
export function createInkPass({ scene, world, inputs, fail }: Context): View {
  const engine = scene.getEngine();
  const finish = new PostProcess('ink and smooth edges', 'vandraFinish', {
    uniforms: ['texel', 'ink'],
    samplers: ['depths'],
    samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    engine,
  });
  finish.onActivateObservable.add(() => {
    const target = finish.inputTexture;
    if (!target.depthStencilTexture)
      target.createDepthStencilTexture(0, false, false, 1, Constants.TEXTUREFORMAT_DEPTH24);
  });
  finish.onApplyObservable.add((effect) => {
    effect._bindTexture('depths', finish.inputTexture.depthStencilTexture);
    effect.setFloat2('texel', 1 / finish.width, 1 / finish.height);
    effect.setFloat('ink', world.params.style === 'toon' ? world.params['light.ink'] : 0);
  });
  let attached: Camera | undefined;

  return {
    sync(camera) {
      const errors = finish.getEffect()?.getCompilationError();
      if (errors) fail(new Error(`The shader for "${finish.name}" did not compile: ${errors}`));
      const wanted = world.quality.finish && finish.isReady() ? camera : undefined;
      if (wanted !== attached) {
        attached?.detachPostProcess(finish);
        wanted?.attachPostProcess(finish, 0);
        attached = wanted;
      }
      inputs.set('inking', Number(attached !== undefined));
    },
    isBusy: () => !finish.isReady(),
    dispose: () => finish.dispose(attached),
  };
}
