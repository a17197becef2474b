// The signs and names of places on the map.
import { PLACE_KINDS, type KnownPlace } from '../../generate/viewpoints/places.ts';
import { ICONS } from '../ui/icons.ts';
import { COLOURS, stamp, toPixels, type Frame, type Pen } from './pen.ts';

/** In pixels: a sign's radius, the size of its name, and how far below the place the writing ends. */
const SIZES = { landmark: { sign: 16, type: 16, below: 44 }, site: { sign: 11, type: 13, below: 29 } };
/** Beyond this many metres to a pixel, a planned place is named only once it is found, or if it is water. */
const NAMES_ALL = 4.5;

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The pixels that a place's sign and any name take up. */
export interface Label extends Box {
  place: KnownPlace;
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isWater = ({ kind }: KnownPlace): boolean => kind === 'lake' || kind === 'tarn' || kind === 'waterfall';
const sizeOf = ({ site }: KnownPlace): typeof SIZES.site => (site ? SIZES.site : SIZES.landmark);
const fontOf = (place: KnownPlace, pixels: number, typeface: string): string =>
  `${isWater(place) ? 'italic ' : ''}600 ${pixels}px ${typeface}`;

/** A landmark's sign stands alone, and a planned place's on a disc. */
function drawSign(pen: Pen, place: KnownPlace, [left, top]: number[], isFound: boolean): void {
  const fill = isFound ? COLOURS.found : COLOURS.paper;
  const scale = place.site ? 0.62 : 0.8;
  pen.save();
  pen.translate(left, top);
  pen.scale(scale, scale);
  if (place.site) stamp(pen, 'M-16 0a16 16 0 1 0 32 0 16 16 0 1 0-32 0', fill, `${COLOURS.ink}99`);
  pen.translate(-12, -12);
  stamp(
    pen,
    ICONS[place.kind],
    place.site ? 'transparent' : fill,
    place.site && isWater(place) ? COLOURS.water : COLOURS.ink,
  );
  pen.restore();
}

function drawName(pen: Pen, place: KnownPlace, [left, top]: number[], typeface: string): void {
  function write(text: string, pixels: number, below: number): void {
    pen.font = fontOf(place, pixels, typeface);
    pen.lineWidth = 3.5;
    pen.strokeStyle = `${COLOURS.paper}d9`;
    pen.fillStyle = isWater(place) ? COLOURS.water : COLOURS.ink;
    pen.strokeText(text, left, top + below);
    pen.fillText(text, left, top + below);
  }
  write(place.name, sizeOf(place).type, 25);
  if (place.kind === 'summit') write(`${place.size.toLocaleString('en')} m`, 12, 40);
}

/**
 * Landmarks come first, found ones before the rest and then the greatest, and one whose name would run into another's
 * is left out. Planned places then take what room is left: for their signs first, and then for their names.
 */
export function drawPlaces(
  pen: Pen,
  frame: Frame,
  places: KnownPlace[],
  hasFound: (place: KnownPlace) => boolean,
  typeface: string,
): Label[] {
  const labels: Label[] = [];
  const screen = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  function boxOf(place: KnownPlace, isNamed: boolean): Label {
    const [left, top] = toPixels(frame, place);
    const { sign, type, below } = sizeOf(place);
    if (isNamed) pen.font = fontOf(place, type, typeface);
    const reach = isNamed ? pen.measureText(place.name).width / 2 + sign - 1 : sign;
    return { place, left: left - reach, right: left + reach, top: top - sign, bottom: top + (isNamed ? below : sign) };
  }
  const hasRoom = (label: Label): boolean =>
    labels.every((other) => other.place === label.place || !overlap(other, label));
  const rank = ({ site, kind }: KnownPlace): number => (site ? PLACE_KINDS.indexOf(kind) : 0);
  const found = new Set(places.filter(hasFound));
  const ranked = places.toSorted(
    (a, b) =>
      Number(!b.site) - Number(!a.site) ||
      Number(found.has(b)) - Number(found.has(a)) ||
      rank(a) - rank(b) ||
      b.size - a.size,
  );

  pen.textAlign = 'center';
  pen.lineCap = pen.lineJoin = 'round';
  for (const place of ranked) {
    const label = boxOf(place, !place.site);
    if ((!place.site || overlap(label, screen)) && hasRoom(label)) labels.push(label);
  }
  for (const label of labels) {
    const { place } = label;
    const pixels = toPixels(frame, place);
    drawSign(pen, place, pixels, found.has(place));
    if (place.site && frame.metresPerPixel > NAMES_ALL && !found.has(place) && !isWater(place)) continue;
    const named = boxOf(place, true);
    if (!hasRoom(named)) continue;
    Object.assign(label, named);
    drawName(pen, place, pixels, typeface);
  }
  return labels;
}

/** The label under a pixel, or else the nearest within `reach` pixels of it. */
export function labelAt(labels: Label[], left: number, top: number, reach = 0): Label | undefined {
  const gap = (label: Label): number =>
    Math.hypot(Math.max(0, label.left - left, left - label.right), Math.max(0, label.top - top, top - label.bottom));
  return labels.filter((label) => gap(label) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}
