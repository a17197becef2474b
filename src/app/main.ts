// The one place that knows every part of the page, and hands each what it needs.
import { downloaded } from '../formats/failures.ts';
import { addWorld } from '../index.ts';
import { parseLink } from '../params/link.ts';
import type { Params } from '../params/schema.ts';
import { createIntent } from '../world/player/walker.ts';
import { explainContextLoss } from './context-loss.ts';
import { adaptQuality } from './display/auto-quality.ts';
import { moveHead } from './display/head.ts';
import { takePhoto } from './display/photo.ts';
import { createFiles } from './files/files.ts';
import { createHandle } from './handle.ts';
import { showHud } from './hud/hud.ts';
import { logNotices, reporting, showNotices } from './hud/notices.ts';
import { createActions } from './input/actions.ts';
import { listenToDevices } from './input/devices.ts';
import { learnKeyCaps } from './input/key-caps.ts';
import { showTouchControls } from './input/touch.ts';
import { startLoop } from './loop.ts';
import { createActionButtons } from './menu/action-button.ts';
import { explorePage } from './menu/explore-page.ts';
import { openHelp } from './menu/help.ts';
import { openMenu, type MenuPage } from './menu/menu.ts';
import { settingsPage } from './menu/settings-page.ts';
import { openTitle } from './menu/title.ts';
import { worldPage } from './menu/world-page.ts';
import { followWithAddress, openingQuery } from './saving/address.ts';
import { changeSettings, loadSettings } from './saving/settings.ts';
import { beforeLeaving } from './saving/storage.ts';
import { createEditHistory } from './shaping/edit-history.ts';
import { createStage } from './stage.ts';
import { createGuide } from './travel/guide.ts';
import { createJournal } from './travel/journal.ts';
import { createTrack } from './travel/track.ts';
import { createTravel } from './travel/travel.ts';
import { every } from './ui/every.ts';
import { showFailure } from './ui/failure.ts';
import { createOverlays, lazily, type Overlay, type OverlayLoaders } from './ui/overlays.ts';

function start(): void {
  const link = parseLink(openingQuery());
  const { hud } = link;
  const canvas = document.querySelector('canvas')!;
  const scene = createStage(canvas);
  const intent = createIntent();
  const settings = loadSettings();
  // A link's quality holds for this visit, and leaves the player's own setting as it is.
  const params = settings.quality === 'auto' ? link.edits : { quality: settings.quality, ...link.edits };
  const vandra = addWorld(scene, { params, intent, finish: true });
  const world = vandra.state;

  const notify = hud ? showNotices() : logNotices;
  const overlays = createOverlays(canvas, (name) => loaders[name](), notify);
  const close = (): void => overlays.resume();
  const history = createEditHistory(world, (place) => reporting(notify, () => files.travel(place)));
  const files = createFiles({ vandra, history, notify, resume: close });
  const editor = { world, history, notify };
  const journal = createJournal(world);
  const track = createTrack(world);
  const guide = createGuide(world, notify);
  const travel = createTravel(world, history.leave, notify);
  const photograph = (): void => takePhoto(scene, world.params, settings, notify);
  const actions = createActions({ world, intent, history, overlays, notify, takePhoto: photograph, hud });
  const keyCap = learnKeyCaps();
  const actionButton = createActionButtons(actions, keyCap);
  function setQuality(quality: Params['quality']): void {
    vandra.set({ quality });
    changeSettings(settings, { quality });
  }

  const menuPages: Record<string, () => MenuPage> = {
    Explore: () => explorePage({ world, history, journal, travel, actionButton, goForward: actions.goForward, close }),
    World: () => worldPage(editor, files, actionButton),
    Settings: () => settingsPage({ settings, quality: world.params.quality, setQuality, overlays, actionButton }),
  };
  let inspector: Promise<(leave: () => void) => Overlay> | undefined;
  // What a walk does not need is fetched when it is first opened.
  const loaders: OverlayLoaders = {
    title: async () => () => openTitle(keyCap, close),
    menu: async () => () => openMenu(menuPages, close),
    help: async () => () => openHelp(keyCap, close),
    stats: () => lazily(import('./hud/stats.ts'), ({ openStats }) => openStats(scene, world)),
    map: () =>
      lazily(import('./map/map.ts'), ({ openMap }) => openMap({ world, journal, track, guide, travel, close })),
    panel: () =>
      lazily(import('./shaping/panel.ts'), ({ openPanel }) =>
        openPanel({ editor, actionButton, setQuality, close: () => overlays.resume('panel') }),
      ),
    workshop: () =>
      lazily(import('./workshop/workshop.ts'), ({ openWorkshop }) => openWorkshop(scene.getEngine(), editor, close)),
    async inspector() {
      const { prepareInspector } = await downloaded(import('./inspector/inspector.ts'));
      const open = await (inspector ??= prepareInspector(scene, vandra.views, notify));
      return () => open(() => overlays.resume('inspector'));
    },
  };

  files
    .begin(link)
    .then(() => (link.view && !link.pose ? travel.checkView(link.view) : undefined))
    .catch((error: Error) => (world.failure ??= error));
  if (link.problems.length > 0) notify(['Part of this link was left out.', ...link.problems].join('\n'), 'problem');
  explainContextLoss(scene, notify);
  beforeLeaving(track.save);

  const touch = hud ? showTouchControls(world, intent, actions.fly) : undefined;
  const steps = [
    listenToDevices({ canvas, intent, settings, overlays, actions, touch: touch?.steering }),
    moveHead(scene, world, settings, overlays.isPaused),
    adaptQuality(scene, world),
    every(0.3, followWithAddress(world, settings, hud)),
    every(0.2, track.extend),
    every(0.1, guide.update),
  ];
  if (touch) steps.push(touch.update);
  if (hud) {
    steps.push(showHud({ world, history, journal, guide, overlays, actions, keyCap }));
    overlays.open('title');
  }
  const settled = startLoop({ scene, vandra, overlays, steps, fail: showFailure });
  window.vandra = createHandle(scene, { ...vandra, settled });
}

document.querySelector('#splash')?.remove();
try {
  start();
} catch (error) {
  showFailure(error as Error);
}
