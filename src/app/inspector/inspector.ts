// Babylon adds features to its classes as their modules load, and the inspector offers them all without importing them.
import '@babylonjs/core';
import { SelectionServiceIdentity, ShowInspector, type ISelectionService } from '@babylonjs/inspector';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Views } from '../../render/views.ts';
import type { Notify } from '../hud/notices.ts';
import { button, mount } from '../ui/dom.ts';
import { every } from '../ui/every.ts';
import type { Overlay } from '../ui/overlays.ts';
import { supplyPreviews } from './previews.ts';
import { recoverFromEdits } from './recovery.ts';
import { installStandIns } from './stand-ins.ts';

/** In a window of fewer pixels than this, the panes lie one above the other. */
const ROOM_FOR_TWO_PANES = 700;

/**
 * The extensions lead to editors that this build leaves out, mesh names need a font from Babylon's site, and our meshes
 * get their normals in their shaders.
 */
const UNUSABLE = [
  './/button[@aria-label="Manage Extensions"]',
  ...['Names', 'Display Normals', 'Render Vertex Normals'].map(
    (label) => `.//span[.="${label}"]/ancestor::div[.//input][1]`,
  ),
].join(' | ');

/** The inspector leaves a hook on whatever is selected when it closes, and that would keep all of it alive. */
const DESELECT_ON_CLOSE = {
  friendlyName: 'Deselect on close',
  consumes: [SelectionServiceIdentity],
  factory: (selection: ISelectionService) => ({ dispose: () => void (selection.selectedEntity = null) }),
};

/** The inspector has no setting that removes a control, and makes its panes as they are opened. */
function hideUnusable(): void {
  const panes = document.querySelector('#babylon-inspector-container');
  if (!panes) return;
  const found = document.evaluate(UNUSABLE, panes, null, XPathResult.UNORDERED_NODE_SNAPSHOT_TYPE);
  for (let index = 0; index < found.snapshotLength; index++) (found.snapshotItem(index) as HTMLElement).hidden = true;
}

function stackPane({ horizontalLocation }: { horizontalLocation: string }): object {
  return { horizontalLocation: 'left', verticalLocation: horizontalLocation === 'left' ? 'top' : 'bottom' };
}

/** Call once, when the inspector is first asked for: it is many times the size of the game. Gives what opens it. */
export async function prepareInspector(
  scene: Scene,
  views: Views,
  notify: Notify,
): Promise<(leave: () => void) => Overlay> {
  await installStandIns();
  // An editor's window may outlive the inspector, so these stay.
  recoverFromEdits(scene, views, notify);
  scene.getEngine().onBeginFrameObservable.add(() => supplyPreviews(scene));
  return (leave) => {
    // Its panes lie over the canvas, whose size then never changes.
    const inspector = ShowInspector(scene, {
      layoutMode: 'overlay',
      autoResizeEngine: false,
      themeMode: 'dark',
      serviceDefinitions: [DESELECT_ON_CLOSE],
      disableTeachingMoments: true,
      sidePaneRemapper: innerWidth < ROOM_FOR_TWO_PANES ? stackPane : undefined,
    });
    const exit = mount('inspecting', 'Inspector', button('Close inspector', leave, 'primary'));
    return {
      update: every(0.1, hideUnusable),
      close() {
        inspector.dispose();
        exit.remove();
      },
    };
  };
}
