import { rgb, type Rgb } from '../../params/field.ts';
import type { Params } from '../../params/schema.ts';
import { lerp, ramp, smoothstep } from '../scalar.ts';
import type { Survey } from '../tiles/survey.ts';
import {
  BORDERED_CHANNELS,
  CHANNELS,
  FLOORS,
  HARD_BORDER,
  LUSH_END,
  LUSH_START,
  markRange,
  MARKS,
  RELIEF,
  SHINGLE_EARTH,
  SHINGLE_SHADE,
  TREAD,
  UPLAND_DRYNESS,
  UPLAND_END,
  UPLAND_OPACITY,
  UPLAND_START,
  type Channel,
} from './channels.ts';
import type { Terrain } from './ground.ts';

/** The shader's strata are a noise that covers about this share of the rock. Here they gather in its hollows. */
const STRATA_SHARE = 0.45;

/** Lays `over` on `colour`, in place. */
export function blendColour(colour: Rgb, over: Rgb, share: number): void {
  for (let part = 0; part < 3; part++) colour[part] = lerp(colour[part], over[part], share);
}

const valueOf = ({ texture, component }: Channel, survey: Survey, at: number): number =>
  survey[texture][4 * at + component] / 255;

/** How much of a survey's sample a channel with a border covers, from 0 to 1. */
export function coverShare(params: Params, channel: Required<Channel>, survey: Survey, at: number): number {
  const width = HARD_BORDER + params['cover.blend'] * channel.softness;
  return smoothstep(0.5 - width, 0.5 + width, valueOf(channel, survey, at));
}

/**
 * Gives the colour of a survey's sample, as shaders/common/ground.glsl has it with every noise at its mean and no light.
 * The result is one array, which the next call writes over.
 */
export function createGroundPainter({ params, seaLevel }: Terrain): (survey: Survey, at: number) => Rgb {
  const { moisture } = CHANNELS;
  const [dry, lush, upland, strata] = (
    ['colour.grass', moisture.colour, 'colour.upland', 'colour.strata'] as const
  ).map((name) => rgb(params[name]));
  const earth = rgb(params['colour.trail']);
  const shingle = rgb(params['colour.rock']).map(
    (part, index) => SHINGLE_SHADE * lerp(part, earth[index], SHINGLE_EARTH),
  ) as Rgb;
  const layers = BORDERED_CHANNELS.map((channel) => ({ channel, own: rgb(params[channel.colour]) }));
  const floors = Object.values(FLOORS).map(({ colour, overgrown }) => {
    const own = rgb(params[colour]);
    blendColour(own, rgb(params[CHANNELS.forest.colour]), overgrown);
    return own;
  });
  const { 'cover.colourNoise': variety, 'forest.treeLine': treeLine } = params;
  const colour: Rgb = [0.5, 0.5, 0.5];

  return (survey, at) => {
    const lushness = lerp(0.5, ramp(LUSH_START, LUSH_END, valueOf(moisture, survey, at)), variety);
    const altitude = (survey.heights[at] - seaLevel) / treeLine + UPLAND_DRYNESS * (0.5 - lushness);
    blendColour(colour, dry, 1);
    blendColour(colour, lush, moisture.opacity * lushness);
    blendColour(colour, upland, UPLAND_OPACITY * ramp(UPLAND_START, UPLAND_END, altitude));
    for (const { channel, own } of layers) {
      const share = channel.opacity * coverShare(params, channel, survey, at);
      blendColour(colour, own, share);
      if (channel === CHANNELS.forest)
        floors.forEach((floor, byte) => blendColour(colour, floor, survey.floor[4 * at + byte] / 255));
      if (channel !== CHANNELS.rock) continue;
      const hollowness = ramp(0.4, 0.6, survey.relief[4 * at + RELIEF.hollow] / 255);
      blendColour(colour, strata, share * variety * 2 * STRATA_SHARE * hollowness);
    }
    // A sample stands for all the ground round it, so it takes the share of that which a bed or a trail covers.
    const { spacing } = survey.grid;
    const metres = (mark: number): number => (survey.marks[4 * at + mark] / 127.5 - 1) * markRange(spacing);
    blendColour(colour, shingle, ramp(spacing / 2, -spacing / 2, metres(MARKS.bed)));
    blendColour(
      colour,
      earth,
      Math.min(1, (2 * TREAD) / spacing) * ramp(TREAD + spacing / 2, TREAD, metres(MARKS.tread)),
    );
    return colour;
  };
}
