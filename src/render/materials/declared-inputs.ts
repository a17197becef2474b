import inputsGlsl from '../../../shaders/common/inputs.glsl';

/** One uniform of shaders/common/inputs.glsl. */
export interface DeclaredInput {
  name: string;
  type: string;
  comment: string;
  /** The heading that it stands under. */
  group: string;
}

function readInputs(source: string): Map<string, DeclaredInput> {
  const inputs = new Map<string, DeclaredInput>();
  for (const section of source.split('// # ').slice(1)) {
    const [group] = section.split('\n');
    for (const [, type, name, comment] of section.matchAll(/^uniform (\w+) (\w+); \/\/ (.+)$/gm))
      inputs.set(name, { name, type, comment, group });
  }
  return inputs;
}

export const DECLARED_INPUTS: ReadonlyMap<string, DeclaredInput> = readInputs(inputsGlsl);

export const isSampler = ({ type }: { type: string }): boolean => type.startsWith('sampler');
