import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import { clamp } from '../../generate/scalar.ts';
import { WORLD_EXTENT } from '../../params/link.ts';
import { teleportPlayer } from '../../world/commands/place-player.ts';
import { resume } from '../input/actions.ts';
import { box, element, mount, setText } from '../ui/dom.ts';
import type { Game } from '../game.ts';
import { formatDistance } from '../hud/measures.ts';
import { iconButton } from '../ui/icons.ts';
import { listenToDrags } from '../input/drag.ts';
import { cardHeader } from '../menu/card.ts';
import { wordsByDevice } from '../menu/controls.ts';
import type { Overlay } from '../ui/overlays.ts';
import { createChart, type Frame } from './chart.ts';
import { drawLandmarks, drawPlayer, drawSheets, drawTrail, toGround, toPixels } from './drawing.ts';

const METRES_PER_PIXEL = { closest: 0.5, initial: 6, furthest: 30 };
const ZOOM_STEP = 2;
/** In pixels: how far a key pans, and how near a click must be to a landmark to go exactly there. */
const PAN_STEP = 48;
const SNAP = 16;
const SCALE_LENGTHS = [50, 100, 200, 500, 1000, 2000, 5000];
const INSTRUCTIONS = {
  keyboard: 'Click to travel · drag to pan · wheel to zoom',
  touch: 'Tap to travel · drag to pan · pinch to zoom',
  gamepad: 'A to travel · stick to pan · LB and RB to zoom',
};

export function openMap(game: Game): Overlay {
  const { world, journal } = game;
  const player = world.nodes.viewer.transform.position;
  const frame: Frame = { x: player.x, z: player.z, metresPerPixel: METRES_PER_PIXEL.initial, width: 0, height: 0 };
  let stale = true;
  const redraw = (): boolean => (stale = true);
  let charted = { land: world.land, chart: createChart(world, redraw) };
  let landmarks: Landmark[] = [];

  function centreOn(x: number, z: number): void {
    [frame.x, frame.z] = [x, z].map((metres) => clamp(metres, -WORLD_EXTENT, WORLD_EXTENT));
    redraw();
  }
  const pan = (right: number, down: number): void =>
    centreOn(frame.x - right * frame.metresPerPixel, frame.z + down * frame.metresPerPixel);
  function zoom(factor: number, left = frame.width / 2, top = frame.height / 2): void {
    const held = toGround(frame, left, top);
    frame.metresPerPixel = clamp(frame.metresPerPixel / factor, METRES_PER_PIXEL.closest, METRES_PER_PIXEL.furthest);
    const [newLeft, newTop] = toPixels(frame, held);
    pan(left - newLeft, top - newTop);
  }
  function travel(left = frame.width / 2, top = frame.height / 2): void {
    const spot = toGround(frame, left, top);
    const { x, z } =
      landmarks.find(({ x, z }) => Math.hypot(x - spot.x, z - spot.z) < SNAP * frame.metresPerPixel) ?? spot;
    centreOn(x, z);
    teleportPlayer(world, frame.x, frame.z);
    resume(game);
  }

  const canvas = element('canvas', { tabIndex: 0, ariaLabel: 'Map. Arrows pan, plus and minus zoom, Enter travels.' });
  const pen = canvas.getContext('2d', { alpha: false })!;
  const scale = box('scale');
  const root = mount(
    'screen map',
    'Map',
    canvas,
    box('sight'),
    cardHeader('Map', () => resume(game)),
    box(
      'tools',
      iconButton('plus', 'Zoom in', () => zoom(ZOOM_STEP)),
      iconButton('minus', 'Zoom out', () => zoom(1 / ZOOM_STEP)),
      iconButton('here', 'Back to me', () => centreOn(player.x, player.z)),
    ),
    element('footer', {}, scale, element('p', {}, ...wordsByDevice(INSTRUCTIONS))),
  );
  const typeface = getComputedStyle(root).getPropertyValue('--serif');

  const keys: Record<string, () => void> = {
    ArrowUp: () => pan(0, PAN_STEP),
    ArrowDown: () => pan(0, -PAN_STEP),
    ArrowLeft: () => pan(PAN_STEP, 0),
    ArrowRight: () => pan(-PAN_STEP, 0),
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
    Enter: travel,
  };
  canvas.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || !(key in keys)) return;
    root.classList.add('aiming');
    keys[key]();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    zoom(2 ** clamp(-event.deltaY / 240, -0.5, 0.5), event.clientX, event.clientY);
  };
  listenToDrags(canvas, { drag: pan, pinch: zoom, tap: ({ clientX, clientY }) => travel(clientX, clientY) });
  canvas.focus();

  function draw(): void {
    const covered = charted.chart.cover(frame);
    landmarks = covered.landmarks;
    root.ariaBusy = String(!covered.complete);
    pen.setTransform(canvas.width / frame.width, 0, 0, canvas.height / frame.height, 0, 0);
    drawSheets(pen, frame, covered.sheets);
    drawTrail(pen, frame, journal.trail);
    drawLandmarks(pen, frame, landmarks, journal, typeface);
    drawPlayer(pen, frame, player, world.nodes.viewer.walker?.yaw ?? 0);
    const metres = SCALE_LENGTHS.find((length) => length / frame.metresPerPixel > 70)!;
    scale.style.width = `${metres / frame.metresPerPixel}px`;
    setText(scale, formatDistance(metres));
  }

  return {
    update() {
      if (frame.width !== innerWidth || frame.height !== innerHeight) {
        [frame.width, frame.height] = [innerWidth, innerHeight];
        [canvas.width, canvas.height] = [innerWidth, innerHeight].map((side) => side * Math.ceil(devicePixelRatio));
        redraw();
      }
      // A file may be dropped on the open map.
      if (charted.land !== world.land) {
        charted.chart.dispose();
        charted = { land: world.land, chart: createChart(world, redraw) };
        centreOn(player.x, player.z);
      }
      if (stale) draw();
      stale = false;
    },
    close() {
      charted.chart.dispose();
      root.remove();
    },
  };
}
