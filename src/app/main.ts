import { addWorld } from '../index';
import { parseLink } from '../params/link';
import { createIntent } from '../world/walker';
import { createFiles } from './files/files';
import { createHandle } from './handle';
import { listenToKeys } from './keyboard';
import { listenToMouse } from './mouse';
import { createStage } from './stage';

function showFailure(error: Error): void {
  const notice = document.querySelector<HTMLElement>('#failure')!;
  notice.textContent = error.message;
  notice.hidden = false;
}

function start(): void {
  const canvas = document.querySelector('canvas')!;
  const link = parseLink(location.search);
  const scene = createStage(canvas);
  const intent = createIntent();
  const vandra = addWorld(scene, { params: link.edits, intent, finish: true });
  const world = vandra.state;
  const files = createFiles(vandra);
  void files.begin(link);

  window.vandra = createHandle(scene, vandra);
  listenToMouse(intent, canvas);
  listenToKeys(intent, {
    KeyF: () => (intent.toggleFly = true),
    KeyL: () => vandra.set({ 'light.lantern': !world.params['light.lantern'] }),
    KeyT: () => vandra.set({ style: world.params.style === 'toon' ? 'smooth' : 'toon' }),
  });
  scene.getEngine().runRenderLoop(() => {
    scene.render();
    if (world.failure) showFailure(world.failure);
  });
}

try {
  start();
} catch (error) {
  showFailure(error as Error);
}
