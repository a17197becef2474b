import { DECLARED_INPUTS } from './declared-inputs.ts';

/** A parameter of a GLSL function. */
export interface Port {
  name: string;
  type: string;
  flow: 'in' | 'out' | 'inout';
}

/** A GLSL function that is ready to be a `CustomBlock`: inputs first, then outputs, with all that it calls. */
export interface Stage {
  name: string;
  /** The comment above it. */
  comment: string;
  /** Its parameters, and then the world's inputs that it names. */
  inputs: Port[];
  outputs: Port[];
  code: string;
}

/** A top-level constant or function. */
interface Declaration {
  comment: string;
  code: string;
  ports: Port[];
  /** Every name in it that is not its own or a parameter's. */
  words: string[];
}
export type Declarations = ReadonlyMap<string, Declaration>;

/** Lines of comment, and then a constant, or a function whose closing brace starts a line. */
const DECLARATION = /((?:^\/\/.*\n)*)^(const \w+ (\w+) = [^;]*;|\w+ (\w+)\(([^)]*)\) \{$[\s\S]*?^\})/gm;

/** An `inout` parameter becomes an output and an input, and the input's name ends with this. */
const INOUT_SUFFIX = 'In';

export const inputNameOf = ({ name, flow }: Port): string => (flow === 'inout' ? name + INOUT_SUFFIX : name);

function parsePort(parameter: string): Port {
  const [name, type, flow = 'in'] = parameter.trim().split(/\s+/).reverse();
  return { name, type, flow: flow as Port['flow'] };
}

/** Indexes GLSL files by what they declare, besides what is `known`. */
export function parseGlsl(sources: readonly string[], known: Declarations = new Map()): Declarations {
  const declarations = new Map(known);
  for (const [, comment, source, constant, func, parameters] of sources.join('\n\n').matchAll(DECLARATION)) {
    const name = constant ?? func;
    if (declarations.has(name)) throw new Error(`The shaders declare "${name}" twice.`);
    const code = source.replace(/\s*\/\/.*$/gm, '');
    const ports = parameters ? parameters.split(',').map(parsePort) : [];
    const isOwn = (word: string): boolean => word === name || ports.some((port) => port.name === word);
    const words = [...new Set(code.match(/\b[a-z]\w*/gi))].filter((word) => !isOwn(word));
    declarations.set(name, { comment: comment.replace(/\s*^\/\/ /gm, ' ').trim(), code, ports, words });
  }
  return declarations;
}

/** What `name` uses, each before its first user. */
function gatherHelpers(declarations: Declarations, name: string, found = new Set<string>()): Set<string> {
  for (const word of declarations.get(name)!.words) {
    if (!declarations.has(word) || found.has(word)) continue;
    const input = declarations.get(word)!.words.find((used) => DECLARED_INPUTS.has(used));
    if (input) throw new Error(`Only a stage can name the input "${input}": pass it to "${word}" as a parameter.`);
    gatherHelpers(declarations, word, found).add(word);
  }
  return found;
}

/** Makes a function into a stage, which takes along only the declarations that it uses. */
export function createStage(declarations: Declarations, name: string): Stage {
  const declaration = declarations.get(name);
  if (!declaration?.ports.length) throw new Error(`No shader defines the stage "${name}".`);
  const { comment, code, ports, words } = declaration;
  const named = words.flatMap((word) => DECLARED_INPUTS.get(word) ?? []);
  const inputs = [
    ...ports.filter(({ flow }) => flow !== 'out'),
    ...named.map(({ name, type }): Port => ({ name, type, flow: 'in' })),
  ];
  const outputs = ports.filter(({ flow }) => flow !== 'in');
  const signature = [
    ...inputs.map((port) => `${port.type} ${inputNameOf(port)}`),
    ...outputs.map((port) => `out ${port.type} ${port.name}`),
  ];
  const carried = ports
    .filter(({ flow }) => flow === 'inout')
    .map((port) => `\n  ${port.name} = ${inputNameOf(port)};`);
  // Babylon pastes every block's code into one shader, so guards keep a shared helper from being defined twice.
  const helpers = [...gatherHelpers(declarations, name)].map(
    (helper) => `#ifndef HAS_${helper}\n#define HAS_${helper}\n${declarations.get(helper)!.code}\n#endif\n`,
  );
  const body = carried.join('') + code.slice(code.indexOf('{') + 1);
  return { name, comment, inputs, outputs, code: `${helpers.join('')}void ${name}(${signature.join(', ')}) {${body}` };
}
