import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SHARED_CONSTANTS } from '../../src/render/materials/shader-constants.ts';

interface Program {
  /** Under shaders/, without the extension. common/inputs and common/space come first in any case. */
  files: string[];
  /** A vec4 of `share`, which runs from 0 to 1 over the samples, and of the sampler `field`. */
  expression: string;
  samples: number;
  /** One repeating row of a texture, with these bytes in every channel. */
  field?: number[];
}

/** Runs the product's shader functions on their own, for what a picture cannot tell apart. */
export function evaluateGlsl(page: Page, { files, expression, samples, field = [0] }: Program): Promise<number[][]> {
  const fragment = `#version 300 es
    precision highp float;
    precision highp sampler2DShadow;
    uniform sampler2D field;
    out vec4 result;
    ${SHARED_CONSTANTS}
    ${['common/inputs', 'common/space', ...files].map((name) => readFileSync(`shaders/${name}.glsl`, 'utf8')).join('\n')}
    void main() {
      float share = gl_FragCoord.x / ${samples}.0;
      result = ${expression};
    }`;
  const vertex = `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

  return page.evaluate(
    ({ vertex, fragment, samples, field }) => {
      const gl = document.createElement('canvas').getContext('webgl2')!;
      gl.getExtension('EXT_color_buffer_float');
      const program = gl.createProgram();
      [vertex, fragment].forEach((source, index) => {
        const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader)!);
        gl.attachShader(program, shader);
      });
      gl.linkProgram(program);
      gl.useProgram(program);

      const bytes = Uint8Array.from(field.flatMap((byte) => [byte, byte, byte, byte]));
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, field.length, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

      const target = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, target);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, samples, 1);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
      gl.viewport(0, 0, samples, 1);
      window.skipDraws = false;
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      const results = new Float32Array(4 * samples);
      gl.readPixels(0, 0, samples, 1, gl.RGBA, gl.FLOAT, results);
      return Array.from({ length: samples }, (_, at) => [...results.subarray(4 * at, 4 * at + 4)]);
    },
    { vertex, fragment, samples, field },
  );
}
