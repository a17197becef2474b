/** A parameter of a GLSL function. */
export interface Port {
  name: string;
  type: string;
  flow: 'in' | 'out' | 'inout';
}

/** A GLSL function that is ready to be a `CustomBlock`: inputs first, then outputs, with all that it calls. */
export interface Stage {
  name: string;
  inputs: Port[];
  outputs: Port[];
  code: string;
}

/** A top-level constant, or a function whose closing brace starts a line. */
const DECLARATION = /^const \w+ (\w+) = [^;]*;|^\w+ (\w+)\(([^)]*)\) \{$[\s\S]*?^\}/gm;

/** An `inout` parameter becomes an output and an input, and the input's name ends with this. */
export const INOUT_SUFFIX = 'In';

function parsePorts(parameters: string): Port[] {
  return parameters.split(',').map((parameter) => {
    const [name, type, flow = 'in'] = parameter.trim().split(/\s+/).reverse();
    return { name, type, flow: flow as Port['flow'] };
  });
}

/** Indexes GLSL files by what they declare, so that each stage takes only the declarations that it uses. */
export function indexStages(sources: readonly string[]): (name: string) => Stage {
  const declarations = new Map<string, { code: string; parameters?: string }>();
  for (const [code, constant, func, parameters] of sources
    .join('\n')
    .replace(/\s*\/\/.*$/gm, '')
    .matchAll(DECLARATION)) {
    declarations.set(constant ?? func, { code, parameters });
  }

  /** What `name` uses, each before its first user. */
  function gather(name: string, found: Set<string>): Set<string> {
    for (const word of new Set(declarations.get(name)!.code.match(/\w+/g))) {
      if (word !== name && declarations.has(word) && !found.has(word)) gather(word, found).add(word);
    }
    return found;
  }

  return (name) => {
    const { code, parameters } = declarations.get(name) ?? {};
    if (!code || !parameters) throw new Error(`No shader defines the stage "${name}".`);
    const ports = parsePorts(parameters);
    const inputs = ports.filter(({ flow }) => flow !== 'out');
    const outputs = ports.filter(({ flow }) => flow !== 'in');
    const signature = [
      ...inputs.map((port) => `${port.type} ${port.name}${port.flow === 'inout' ? INOUT_SUFFIX : ''}`),
      ...outputs.map((port) => `out ${port.type} ${port.name}`),
    ];
    const carried = ports
      .filter(({ flow }) => flow === 'inout')
      .map((port) => `\n  ${port.name} = ${port.name}${INOUT_SUFFIX};`);
    // Babylon pastes every block's code into one shader, so guards keep a shared helper from being defined twice.
    const helpers = [...gather(name, new Set())].map(
      (helper) => `#ifndef HAS_${helper}\n#define HAS_${helper}\n${declarations.get(helper)!.code}\n#endif\n`,
    );
    const body = code.slice(code.indexOf('{') + 1);
    return {
      name,
      inputs,
      outputs,
      code: `${helpers.join('')}void ${name}(${signature.join(', ')}) {${carried.join('')}${body}`,
    };
  };
}
