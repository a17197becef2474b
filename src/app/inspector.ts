import type { Game } from './game';
import type { Overlay } from './overlays';

/** Babylon's inspector is many times the size of the game, so it loads when it is first asked for. */
export async function loadInspector(): Promise<(game: Game) => Overlay> {
  const { ShowInspector } = await import('@babylonjs/inspector');
  return ({ scene }) => {
    // Its panes lie over the canvas, whose size then never changes.
    const inspector = ShowInspector(scene, {
      layoutMode: 'overlay',
      autoResizeEngine: false,
      themeMode: 'dark',
      disableTeachingMoments: true,
    });
    return { close: () => void inspector.dispose() };
  };
}
