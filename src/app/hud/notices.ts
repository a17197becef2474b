import { box, element, mount } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.ts';

/** News fades by itself. A problem stays until it is dismissed, so that it can be read and copied. */
export type Notify = (message: string, kind?: 'news' | 'problem') => void;

const NEWS_MS = 4000;
const MOST_NOTICES = 3;

export function showNotices(): Notify {
  const list = mount('notices', 'Messages');
  return (message, kind = 'news') => {
    const notice = box(`notice ${kind}`, element('p', { role: kind === 'news' ? 'status' : 'alert' }, message));
    if (kind === 'news') setTimeout(() => notice.remove(), NEWS_MS);
    else notice.append(iconButton('close', 'Dismiss', () => notice.remove()));
    for (const older of [...list.children]) if (older.textContent === message) older.remove();
    list.append(notice);
    if (list.children.length > MOST_NOTICES) list.firstElementChild!.remove();
  };
}

/** With no overlay, problems go to the console. */
export const logNotices: Notify = (message, kind) => {
  if (kind === 'problem') console.warn(message);
};

/** Runs something that may refuse the player's input, and tells them why if it does. */
export async function reporting(notify: Notify, attempt: () => unknown): Promise<void> {
  try {
    await attempt();
  } catch (error) {
    notify((error as Error).message, 'problem');
  }
}
