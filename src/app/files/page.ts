import type { Vandra } from '../../index.ts';
import type { Link } from '../../params/link.ts';
import type { Edits } from '../../params/schema.ts';

/** The ground to stand on, and where on it. A link and a world file both say this. */
export type Destination = Pick<Link, 'elevation' | 'pose' | 'view'>;

/** A world file that is being opened. */
export interface SavedWorld {
  name: string;
  edits: Edits;
}

/** All that opening and exporting files needs of the page. */
export interface FilesPage {
  vandra: Pick<Vandra, 'state' | 'setHeightmap'>;
  history: {
    /** Called just before a jump, so that Undo comes back. */
    leave(): void;
    /** Goes to the start of the procedural world, with these edits added. */
    leaveFor(edits: Edits): void;
    replace(edits: Edits, options: { leaving: boolean }): void;
  };
  notify(message: string, kind?: 'news' | 'problem'): void;
  /** Puts away whatever else covers the world. */
  resume(): void;
}
