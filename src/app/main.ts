import { addWorld } from '../index.ts';
import { parseLink, type Link } from '../params/link.ts';
import { createIntent } from '../world/player/walker.ts';
import { resume } from './input/actions.ts';
import { followWithAddress } from './saving/address.ts';
import { adaptQuality } from './display/auto-quality.ts';
import { explainContextLoss } from './context-loss.ts';
import { createEditHistory } from './shaping/edit-history.ts';
import { every } from './ui/every.ts';
import { showFailure } from './ui/failure.ts';
import { createFiles } from './files/files.ts';
import type { Game } from './game.ts';
import { createHandle } from './handle.ts';
import { moveHead } from './display/head.ts';
import { showHud } from './hud/hud.ts';
import { logNotices, reporting, showNotices } from './hud/notices.ts';
import { listenToGamepad } from './input/gamepad.ts';
import { learnKeyCaps } from './input/key-caps.ts';
import { listenToKeys } from './input/keyboard.ts';
import { listenToMouse } from './input/mouse.ts';
import { noteDevice, steer } from './input/steering.ts';
import { showTouchControls } from './input/touch.ts';
import { createJournal } from './travel/journal.ts';
import { startLoop } from './loop.ts';
import { openHelp } from './menu/help.ts';
import { openMenu } from './menu/menu.ts';
import { openTitle } from './menu/title.ts';
import { createOverlays, type Overlay, type OverlayName } from './ui/overlays.ts';
import { loadSettings } from './saving/settings.ts';
import { createStage } from './stage.ts';

/** What a walk does not need is fetched when it is first opened. */
const OVERLAYS: Record<OverlayName, () => Promise<(game: Game) => Overlay>> = {
  title: async () => openTitle,
  menu: async () => openMenu,
  help: async () => openHelp,
  stats: async () => (await import('./hud/stats.ts')).openStats,
  map: async () => (await import('./map/map.ts')).openMap,
  panel: async () => (await import('./shaping/panel.ts')).openPanel,
  workshop: async () => (await import('./workshop/workshop.ts')).openWorkshop,
  inspector: async () => {
    const openInspector = await (await import('./inspector.ts')).loadInspector();
    return (game) => openInspector(game.scene, () => resume(game, 'inspector'));
  },
};

function createGame({ edits, hud }: Link): Game {
  const canvas = document.querySelector('canvas')!;
  const scene = createStage(canvas);
  const intent = createIntent();
  const settings = loadSettings();
  // A link's quality holds for this visit, and leaves the player's own setting as it is.
  const params = settings.quality === 'auto' ? edits : { quality: settings.quality, ...edits };
  const vandra = addWorld(scene, { params, intent, finish: true });
  const world = vandra.state;
  const notify = hud ? showNotices() : logNotices;
  const overlays = createOverlays(
    (name) => OVERLAYS[name]().then((open) => () => open(game)),
    (error) => notify(error.message, 'problem'),
  );
  const history = createEditHistory(world, (place) => reporting(notify, () => files.travel(place)));
  const files = createFiles({ vandra, history, notify, resume: () => resume(game) });
  const keepers = { settings, history, journal: createJournal(world), files, keyCap: learnKeyCaps() };
  const game: Game = { canvas, scene, vandra, world, intent, hud, overlays, notify, ...keepers };
  return game;
}

/** Gives the step that turns every device into the player's intent. */
function listenToDevices(game: Game): (seconds: number) => void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  listenToMouse(game);
  const gamepad = listenToGamepad(game);
  const devices = [listenToKeys(game), gamepad.steering, ...(game.hud ? [showTouchControls(game)] : [])];
  return (seconds) => {
    gamepad.poll(seconds);
    steer(game, devices);
  };
}

function start(): void {
  const link = parseLink(location.search);
  const game = createGame(link);
  game.files.begin(link).catch((error: Error) => (game.world.failure ??= error));

  explainContextLoss(game.scene, game.notify);
  const steps = [listenToDevices(game), moveHead(game), adaptQuality(game), every(0.3, followWithAddress(game))];
  if (game.hud) {
    steps.push(showHud(game));
    game.overlays.open('title');
  }
  if (link.problems.length > 0)
    game.notify(['Part of this link was left out.', ...link.problems].join('\n'), 'problem');
  const settled = startLoop(game, steps, showFailure);
  window.vandra = createHandle(game.scene, { ...game.vandra, settled });
}

document.querySelector('#splash')?.remove();
try {
  start();
} catch (error) {
  showFailure(error as Error);
}
