import { ENCODINGS, type Encoding } from '../../params/elevation.ts';
import type { Reading } from './reading.ts';

/** Interleaved channels: grey, grey and alpha, RGB or RGBA. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
  channels: number;
  depth: number;
  /** The one colour that stands for no data, in a picture without alpha. */
  transparent?: ArrayLike<number>;
}

const NAMES: Record<Encoding, string> = { grey: 'grey', 'terrain-rgb': 'Terrain-RGB', terrarium: 'Terrarium' };
const DECODERS: Record<Encoding, (red: number, green: number, blue: number) => number> = {
  grey: (red, green, blue) => (red + green + blue) / 3,
  'terrain-rgb': (red, green, blue) => (red * 65536 + green * 256 + blue - 100_000) / 10,
  terrarium: (red, green, blue) => red * 256 + green + blue / 256 - 32768,
};
const DEEPEST_TRENCH = -11_500;
const HIGHEST_SUMMIT = 9000;
/** Editors leave the channels of a grey picture this far apart when they convert its colour profile. */
const GREY_TOLERANCE = 2 / 255;

function isTransparent({ data, channels, transparent }: Pixels, at: number): boolean {
  if (channels % 2 === 0) return data[at + channels - 1] === 0;
  if (!transparent || data[at] !== transparent[0]) return false;
  return channels === 1 || (data[at + 1] === transparent[1] && data[at + 2] === transparent[2]);
}

/** No colour gives a height on Earth in both colour encodings, so the colours themselves tell them apart. */
function guessEncoding(pixels: Pixels): Encoding {
  const { data, channels, depth } = pixels;
  if (channels < 3) return 'grey';
  const misfits = { grey: 0, 'terrain-rgb': 0, terrarium: 0 };
  const stride = Math.ceil(data.length / channels / 100_000) * channels;
  let count = 0;
  for (let at = 0; at < data.length; at += stride) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    if (isTransparent(pixels, at) || red + green + blue === 0) continue;
    count++;
    if (Math.max(red, green, blue) - Math.min(red, green, blue) > GREY_TOLERANCE * 2 ** depth) misfits.grey++;
    for (const encoding of ['terrain-rgb', 'terrarium'] as const) {
      const height = DECODERS[encoding](red, green, blue);
      if (depth > 8 || height < DEEPEST_TRENCH || height > HIGHEST_SUMMIT) misfits[encoding]++;
    }
  }
  const encoding = ENCODINGS.find((name) => misfits[name] <= 0.01 * count);
  if (encoding) return encoding;
  throw new Error(
    'it is a colour picture, and its colours are not heights in Terrain-RGB or Terrarium. To use its brightness, save it as grey or set the encoding to grey',
  );
}

/** Heights from the pixels of a picture in the container `kind`. */
export function readPixels(pixels: Pixels, kind: string, asked?: Encoding): Reading {
  const { width, height, data, channels, depth } = pixels;
  const encoding = asked ?? guessEncoding(pixels);
  const isGrey = encoding === 'grey';
  if (!isGrey && (channels < 3 || depth > 8)) throw new Error(`${NAMES[encoding]} needs 8-bit colour, which it lacks`);
  const decode = DECODERS[encoding];
  const [toGreen, toBlue] = channels < 3 ? [0, 0] : [1, 2];
  // Tile servers leave black where they have no data.
  const black = isGrey ? NaN : decode(0, 0, 0);
  const samples = new Float32Array(width * height);
  for (let out = 0, at = 0; out < samples.length; out++, at += channels) {
    const value = decode(data[at], data[at + toGreen], data[at + toBlue]);
    samples[out] = value === black || isTransparent(pixels, at) ? NaN : value;
  }
  return {
    format: isGrey ? `${depth}-bit grey ${kind}` : `${NAMES[encoding]} ${kind}`,
    width,
    height,
    samples,
    inMetres: !isGrey,
    topLevel: isGrey ? 2 ** depth - 1 : undefined,
    assumed:
      asked || isGrey
        ? []
        : [`The encoding is ${NAMES[encoding]}, the only one in which its colours are heights on Earth.`],
    choices: channels < 3 ? {} : { encoding },
  };
}
