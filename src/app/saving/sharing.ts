import { formatWorldFile } from '../../params/world-file.ts';
import type { World } from '../../world/world.ts';
import type { Notify } from '../hud/notices.ts';
import { download, fileNameFor } from '../ui/download.ts';
import { poseInThisWorld } from '../world-state.ts';
import { linkTo, sharedEdits } from './address.ts';

export async function copyLink(world: World, notify: Notify): Promise<void> {
  const link = linkTo(world, sharedEdits(world));
  try {
    await navigator.clipboard.writeText(link);
    const place = world.elevation?.name?.file;
    notify(place ? `Link copied. It cannot carry ${place}, so send that file with it.` : 'Link copied.');
  } catch {
    notify(`This browser keeps its clipboard closed. The link is ${link}`, 'problem');
  }
}

export function saveWorld(world: World): void {
  const text = formatWorldFile({
    edits: sharedEdits(world),
    pose: poseInThisWorld(world),
    elevation: world.elevation?.name,
  });
  download(new Blob([text], { type: 'application/json' }), fileNameFor(world.params, '.json'));
}
