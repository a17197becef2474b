import { rgb, type Rgb } from '../../../params/field.ts';

/** The patterns of shaders/built.glsl. */
export const FINISH = { grain: 0, endGrain: 1, stone: 2, plain: 3 } as const;

/** How a part of something built looks. */
export interface Paint {
  colour: Rgb;
  finish: number;
  /** The colour of its sawn ends, if it has another. */
  ends?: Rgb;
  /** From 0 to 1: how much of its upper side moss takes, how brightly it shines at night, and how much sky it sees. */
  moss?: number;
  glow?: number;
  openness?: number;
  /** Each part is lighter or darker by up to this share. */
  variety: number;
}

const wood = (colour: string, ends: string, variety: number, moss = 0): Paint => ({
  colour: rgb(colour),
  ends: rgb(ends),
  finish: FINISH.grain,
  variety,
  moss,
});
const plain = (colour: string, glow = 0): Paint => ({ colour: rgb(colour), finish: FINISH.plain, variety: 0, glow });

export const PAINTS = {
  plank: wood('#a88f70', '#7d684f', 0.14),
  pole: wood('#9a7c5a', '#b99f78', 0.1, 0.2),
  beam: wood('#66513d', '#8f7757', 0.1, 0.35),
  wallLog: wood('#a06e43', '#c7a373', 0.13),
  firewood: wood('#6f5842', '#dcbc88', 0.18),
  charred: wood('#2f2825', '#1e1a19', 0.2),
  shingle: wood('#93806b', '#55483d', 0.17, 0.55),
  door: wood('#8e3f2c', '#6c2f21', 0.07),
  trim: wood('#d6c9ab', '#bfb08f', 0.04),
  // Brighter than any real board, so that it can be read in the shade of a wood.
  sign: { ...wood('#e8c482', '#a98f63', 0), openness: 1.45 },
  stone: { colour: rgb('#aaa295'), finish: FINISH.stone, variety: 0.17, moss: 0.3 },
  mortar: { colour: rgb('#6b675f'), finish: FINISH.stone, variety: 0 },
  iron: plain('#33302f'),
  lettering: plain('#2b1a0e'),
  waymark: plain('#c23a26'),
  pane: plain('#2c3c4a', 1),
  ember: plain('#8a2c10', 0.8),
} satisfies Record<string, Paint>;
