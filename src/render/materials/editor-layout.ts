import type { NodeMaterialBlock } from '@babylonjs/core/Materials/Node/nodeMaterialBlock.js';
import type { Frame } from './graph-builder.ts';

// In the editor's pixels. A block's comment stands above it.
const COLUMN_WIDTH = 280;
const BLOCK = { header: 50, port: 26, comment: 55, gap: 20 };
const TEXTURE_PREVIEW = 150;
const FRAME = { margin: 50, title: 70, gap: 120 };
const OPENING_ZOOM = 0.45;

const COLOURS: Record<string, number[]> = {
  shape: [0.2, 0.35, 0.6],
  surface: [0.2, 0.5, 0.25],
  light: [0.65, 0.5, 0.1],
  toon: [0.65, 0.2, 0.35],
  haze: [0.3, 0.5, 0.6],
};
const GREY = [0.3, 0.3, 0.3];

interface Location {
  blockId: number;
  x: number;
  y: number;
}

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

/** Gives the frame's size. */
function placeBlocks({ blocks }: Frame, left: number, top: number, locations: Location[]): [number, number] {
  const columns = columnsOf(blocks);
  let bottom = top;
  columns.forEach((column, index) => {
    let y = top + FRAME.title;
    for (const block of column) {
      if (block.comments) y += BLOCK.comment;
      locations.push({ blockId: block.uniqueId, x: left + FRAME.margin + index * COLUMN_WIDTH, y });
      y += heightOf(block);
    }
    bottom = Math.max(bottom, y);
  });
  return [columns.length * COLUMN_WIDTH + FRAME.margin, bottom - top + FRAME.margin];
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
