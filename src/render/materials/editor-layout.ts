import { CustomBlock } from '@babylonjs/core/Materials/Node/Blocks/customBlock.js';
import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import type { Frame } from './graph-builder.ts';

// In the editor's pixels. A block's comment stands above it.
const COLUMN_WIDTH = 280;
const BLOCK = { header: 50, port: 24, gap: 20 };
const COMMENT = { lineHeight: 18, lettersInLine: 34 };
const STAGES_IN_LINE = 6;
const TEXTURE_PREVIEW = 60;
const FRAME = { margin: 50, title: 70, gap: 120 };
const OPENING_ZOOM = 0.4;

const COLOURS: Record<string, number[]> = {
  shape: [0.2, 0.35, 0.6],
  surface: [0.2, 0.5, 0.25],
  light: [0.65, 0.5, 0.1],
  toon: [0.4, 0.2, 0.4],
  composite: [0.5, 0.3, 0.2],
  haze: [0.3, 0.5, 0.6],
};
const GREY = [0.3, 0.3, 0.3];

interface Location {
  blockId: number;
  x: number;
  y: number;
}

const commentHeightOf = ({ comments }: NodeMaterialBlock): number =>
  COMMENT.lineHeight * Math.ceil((comments?.length ?? 0) / COMMENT.lettersInLine);

function heightOf(block: NodeMaterialBlock): number {
  const ports = block.isInput ? 1 : Math.max(block.inputs.length, block.outputs.length);
  const preview = block.getClassName() === 'TextureBlock' ? TEXTURE_PREVIEW : 0;
  return BLOCK.header + ports * BLOCK.port + preview + BLOCK.gap;
}

/** Each block stands right of all that feed it within the frame, and a source just left of its first user. */
function columnsOf(blocks: NodeMaterialBlock[]): NodeMaterialBlock[][] {
  const columnOf = new Map<NodeMaterialBlock, number>();
  for (const block of blocks) {
    const feeders = block.inputs.flatMap(({ sourceBlock }) => (blocks.includes(sourceBlock!) ? sourceBlock! : []));
    const column = 1 + Math.max(-1, ...feeders.map((feeder) => columnOf.get(feeder) ?? 0));
    for (const feeder of feeders) if (!columnOf.has(feeder)) columnOf.set(feeder, column - 1);
    if (block.inputs.length > 0) columnOf.set(block, column);
  }
  const columns: NodeMaterialBlock[][] = [];
  // Sources go below the blocks that do the work, which then read as one row.
  for (const block of blocks.toSorted((a, b) => Number(a.inputs.length === 0) - Number(b.inputs.length === 0)))
    (columns[columnOf.get(block) ?? 0] ??= []).push(block);
  return columns;
}

/** A frame is read like lines of text. One ends where a surface may leave the toon step, or when it is full. */
function linesOf({ blocks }: Frame): NodeMaterialBlock[][] {
  const lines: NodeMaterialBlock[][] = [[]];
  for (const block of blocks) {
    const line = lines.at(-1)!;
    line.push(block);
    const stages = line.filter((other) => other instanceof CustomBlock).length;
    if (stages === STAGES_IN_LINE || ['diffuse', 'specular'].includes(block.name)) lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}

/** Gives the frame's size. */
function placeBlocks(frame: Frame, left: number, top: number, locations: Location[]): [number, number] {
  let [width, bottom] = [0, top + FRAME.title];
  for (const columns of linesOf(frame).map(columnsOf)) {
    const lineTop = bottom;
    columns.forEach((column, index) => {
      let y = lineTop;
      for (const block of column) {
        y += commentHeightOf(block);
        locations.push({ blockId: block.uniqueId, x: left + FRAME.margin + index * COLUMN_WIDTH, y });
        y += heightOf(block);
      }
      bottom = Math.max(bottom, y + FRAME.margin);
    });
    width = Math.max(width, columns.length * COLUMN_WIDTH);
  }
  return [width + FRAME.margin, bottom - top];
}

/** A material's `editorData`: a row of frames for the vertex shader, above one for the fragment shader. */
export function layOutFrames(frames: Frame[]): object {
  const locations: Location[] = [];
  let [x, y, rowHeight] = [0, 0, 0];
  const placed = frames.map((frame, index) => {
    if (index > 0 && frame.target !== frames[index - 1].target) [x, y] = [0, rowHeight + FRAME.gap];
    const [width, height] = placeBlocks(frame, x, y, locations);
    const name = `${frame.name} · per ${frame.target === 'Vertex' ? 'vertex' : 'pixel'}`;
    const blocks = frame.blocks.map(({ uniqueId }) => uniqueId);
    const box = { name, x, y, width, height, color: COLOURS[frame.name] ?? GREY, blocks, isCollapsed: false };
    x += width + FRAME.gap;
    rowHeight = Math.max(rowHeight, height);
    return box;
  });
  const opening =
    placed[
      Math.max(
        0,
        frames.findIndex(({ name }) => name === 'toon'),
      )
    ];
  const view = {
    zoom: OPENING_ZOOM,
    x: FRAME.margin - OPENING_ZOOM * opening.x,
    y: FRAME.margin - OPENING_ZOOM * opening.y,
  };
  return {
    ...view,
    locations,
    frames: placed,
    map: Object.fromEntries(locations.map(({ blockId }) => [blockId, blockId])),
  };
}
