import type { Land } from '../../generate/land/land.ts';
import type { Point } from '../../generate/land/noise.ts';
import { boundsOf } from '../../generate/regions/bounds.ts';
import { clamp } from '../../generate/scalar.ts';
import type { KnownPlace } from '../../generate/viewpoints/places.ts';
import type { World } from '../../world/world.ts';
import { formatDistance } from '../hud/measures.ts';
import { listenToDrags } from '../input/drag.ts';
import { wordsByDevice } from '../menu/controls.ts';
import type { Destination, Guide } from '../travel/guide.ts';
import type { Journal } from '../travel/journal.ts';
import type { Track } from '../travel/track.ts';
import type { Travel } from '../travel/travel.ts';
import { cardHeader } from '../ui/card.ts';
import { box, button, element, mount, setText } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.ts';
import type { Overlay } from '../ui/overlays.ts';
import { eyeOf, walkerOf } from '../world-state.ts';
import { createChart, type Chart } from './chart.ts';
import { describeJourney, destinationAt, withinWorld } from './destination.ts';
import * as drawing from './drawing.ts';
import { drawPlaces, labelAt, type Label } from './labels.ts';
import { toGround, toPixels, type Frame } from './pen.ts';
import { createWayButtons } from './way-buttons.ts';

const METRES_PER_PIXEL = { closest: 0.5, initial: 3, furthest: 30 };
const ZOOM_STEP = 2;
/** How far a key pans, in pixels. */
const PAN_STEP = 48;
/** A finger and the sight catch a place from this many pixels away. The sight moves in steps, and must not miss any. */
const CATCH = { finger: 10, sight: 19 };
/** A way that is shown takes up at most this share of the window. */
const WAY_FILLS = 0.6;
const SCALE_LENGTHS = [50, 100, 200, 500, 1000, 2000, 5000];
const INSTRUCTIONS = {
  keyboard: 'Drag to pan · wheel to zoom',
  touch: 'Drag to pan · pinch to zoom',
  gamepad: 'Stick to aim · A to travel · LB and RB to zoom',
};

interface Needs {
  world: World;
  journal: Journal;
  track: Track;
  guide: Guide;
  travel: Travel;
  close(): void;
}

/** Travel takes two acts: a click or the keys mark a place, and then the button or Enter goes there. */
export function openMap({ world, journal, track, guide, travel, close }: Needs): Overlay {
  const { x, z } = eyeOf(world);
  const frame: Frame = { x, z, metresPerPixel: METRES_PER_PIXEL.initial, width: 0, height: 0 };
  let stale = true;
  const redraw = (): boolean => (stale = true);
  const fail = (error: Error): Error => (world.failure ??= error);
  /** What has been found is shown at every zoom. */
  function chartLand(): { land: Land; chart: Chart; legs: number[][]; found: KnownPlace[] } {
    const found: KnownPlace[] = [];
    journal.discoveries().then((places) => found.push(...places.filter(({ site }) => site)) && redraw(), fail);
    return { land: world.land, chart: createChart(world, redraw), legs: track.legs(), found };
  }
  let charted = chartLand();
  let labels: Label[] = [];
  /** What was clicked, or whatever is in the sight while the keys aim. */
  let marked: Destination | 'sight' | undefined;
  const destination = (): Destination | undefined =>
    marked === 'sight' ? destinationAt(frame, labels, frame.width / 2, frame.height / 2, CATCH.sight) : marked;

  function mark(chosen: typeof marked): void {
    marked = chosen;
    root.classList.toggle('aiming', marked === 'sight');
    root.classList.toggle('pinned', typeof marked === 'object');
    redraw();
  }
  function centreOn(middle: { x: number; z: number }): void {
    [frame.x, frame.z] = [middle.x, middle.z].map(withinWorld);
    redraw();
  }
  function backToPlayer(): void {
    centreOn(eyeOf(world));
    mark(undefined);
  }
  const pan = (right: number, down: number): void =>
    centreOn({ x: frame.x - right * frame.metresPerPixel, z: frame.z + down * frame.metresPerPixel });
  function aim(right: number, down: number): void {
    pan(right * PAN_STEP, down * PAN_STEP);
    mark('sight');
  }
  function zoom(factor: number, left = frame.width / 2, top = frame.height / 2): void {
    const held = toGround(frame, left, top);
    frame.metresPerPixel = clamp(frame.metresPerPixel / factor, METRES_PER_PIXEL.closest, METRES_PER_PIXEL.furthest);
    const [newLeft, newTop] = toPixels(frame, held);
    pan(left - newLeft, top - newTop);
  }
  function setOut(): void {
    const chosen = destination();
    if (!chosen) return;
    travel.to(chosen);
    close();
  }

  function showWay({ to, points }: { to: Destination; points: Point[] }): void {
    const { west, east, south, north } = boundsOf(points);
    const needed = Math.max((east - west) / frame.width, (north - south) / frame.height) / WAY_FILLS;
    frame.metresPerPixel = clamp(needed, frame.metresPerPixel, METRES_PER_PIXEL.furthest);
    centreOn({ x: (west + east) / 2, z: (south + north) / 2 });
    mark(to);
  }
  const way = createWayButtons({
    guide,
    destination,
    changed: (found) => (found ? showWay(found) : redraw()),
    fail,
    close,
  });

  const canvas = element('canvas', {
    tabIndex: 0,
    ariaLabel: 'Map. Arrows aim, plus and minus zoom, Enter travels, G shows the way.',
  });
  const pen = canvas.getContext('2d', { alpha: false })!;
  const scale = box('scale');
  // It is there from the start, so that it never appears between the halves of a double click.
  const go = button('', setOut, 'primary travel');
  const legend = box('legend', ...['Trail', 'Stream', 'Your track'].map((line) => box(line.toLowerCase(), line)));
  const root = mount(
    'screen map',
    'Map',
    canvas,
    box('sight'),
    cardHeader('Map', close),
    box(
      'tools',
      iconButton('plus', 'Zoom in', () => zoom(ZOOM_STEP)),
      iconButton('minus', 'Zoom out', () => zoom(1 / ZOOM_STEP)),
      iconButton('here', 'Back to me', backToPlayer),
    ),
    legend,
    element(
      'footer',
      {},
      scale,
      box('journey', box('ways', ...way.elements), go),
      element('p', {}, ...wordsByDevice(INSTRUCTIONS)),
    ),
  );
  const typeface = getComputedStyle(root).getPropertyValue('--serif');

  const keys: Record<string, (() => void) | undefined> = {
    ArrowUp: () => aim(0, 1),
    ArrowDown: () => aim(0, -1),
    ArrowLeft: () => aim(1, 0),
    ArrowRight: () => aim(-1, 0),
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
    Enter: setOut,
    g: way.ask,
    x: way.stop,
  };
  function onKey({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    const pressesButton = key === 'Enter' && target instanceof HTMLButtonElement;
    if (!ctrlKey && !metaKey && !pressesButton && !document.querySelector('dialog'))
      (keys[key] ?? keys[key.toLowerCase()])?.();
  }
  addEventListener('keydown', onKey, true);
  // A click on a button leaves the focus on the map, where Enter and a gamepad expect it.
  root.onmousedown = (event) => {
    event.preventDefault();
    canvas.focus();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    zoom(2 ** clamp(-event.deltaY / 240, -0.5, 0.5), event.clientX, event.clientY);
  };
  canvas.onmousemove = ({ clientX, clientY }) =>
    canvas.classList.toggle('on-label', labelAt(labels, clientX, clientY) !== undefined);
  listenToDrags(canvas, {
    drag: pan,
    pinch: zoom,
    tap: ({ clientX, clientY, pointerType }) =>
      mark(destinationAt(frame, labels, clientX, clientY, pointerType === 'touch' ? CATCH.finger : 0)),
  });
  canvas.focus();

  function draw(): void {
    const covered = charted.chart.cover(frame);
    root.ariaBusy = String(!covered.complete);
    pen.setTransform(canvas.width / frame.width, 0, 0, canvas.height / frame.height, 0, 0);
    drawing.drawSheets(pen, frame, covered.sheets);
    drawing.drawFeatures(pen, frame, covered, world.params);
    drawing.drawTrack(pen, frame, charted.legs);
    drawing.drawWay(pen, frame, guide.way()?.points ?? []);
    const places = [...covered.landmarks, ...charted.found, ...covered.features.flatMap((features) => features.places)];
    labels = drawPlaces(pen, frame, places, journal.hasFound, typeface);
    legend.hidden = covered.features.length === 0;
    drawing.drawPlayer(pen, frame, eyeOf(world), walkerOf(world)?.yaw ?? 0);
    const chosen = destination();
    if (chosen && marked !== 'sight') drawing.drawPin(pen, frame, chosen);
    way.update();
    go.disabled = !chosen;
    setText(go, chosen ? describeJourney(eyeOf(world), chosen) : 'Mark a place to travel to');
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
        charted = chartLand();
        backToPlayer();
      }
      if (stale) draw();
      stale = false;
    },
    close() {
      removeEventListener('keydown', onKey, true);
      charted.chart.dispose();
      root.remove();
    },
  };
}
