// The inspector reads what these add to Babylon's classes, but does not import them itself.
import '@babylonjs/core/Culling/ray.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.query.js';
import '@babylonjs/core/Misc/screenshotTools.js';
import { Tools } from '@babylonjs/core/Misc/tools.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { button, mount } from './ui/dom.ts';
import { every } from './ui/every.ts';
import type { Overlay } from './ui/overlays.ts';

/** In a window of fewer pixels than this, the panes lie one above the other. */
const ROOM_FOR_TWO_PANES = 700;

/** Fades the rim of the Debug pane's grid. */
const SOFT_DISC = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><radialGradient id="fade">
<stop offset="0.6" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
<rect width="256" height="256" fill="url(#fade)"/></svg>`;

/** What the inspector would download, by the end of its address, and what stands in so that it works offline. */
const STAND_INS = {
  '/gif.worker.js': new URL('gif.js.optimized/dist/gif.worker.js', import.meta.url).href,
  '/backgroundGround.png': `data:image/svg+xml;base64,${btoa(SOFT_DISC)}`,
};

/** The extensions lead to editors that this build leaves out, and mesh names need a font from Babylon's site. */
const UNUSABLE = './/button[@aria-label="Manage Extensions"] | .//label[.="Names"]/../../..';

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

/** Babylon's inspector is many times the size of the game, so it loads when it is first asked for. */
export async function loadInspector(): Promise<(scene: Scene, leave: () => void) => Overlay> {
  const { ShowInspector } = await import('@babylonjs/inspector');
  Tools.PreprocessUrl = (url) => Object.entries(STAND_INS).find(([ending]) => url.endsWith(ending))?.[1] ?? url;
  return (scene, leave) => {
    // Its panes lie over the canvas, whose size then never changes.
    const inspector = ShowInspector(scene, {
      layoutMode: 'overlay',
      autoResizeEngine: false,
      themeMode: 'dark',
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
