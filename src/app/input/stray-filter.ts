export type Movement = Pick<MouseEvent, 'movementX' | 'movementY'>;

/** A movement of more than this many pixels, and this many times those on both sides of it, was made by no hand. */
const SUSPECT_PIXELS = 300;
const SUDDEN = 10;

const lengthOf = ({ movementX, movementY }: Movement): number => Math.hypot(movementX, movementY);

/**
 * Under pointer lock, browsers now and then report the hidden cursor's jump across the window as a movement. A hand
 * speeds up and slows down, so a sudden large movement waits for the next, and counts only if that carries it on.
 */
export function filterStrays(use: (movement: Movement) => void): (movement: Movement) => void {
  let lastLength = 0;
  let suspect: Movement | undefined;
  function pass(movement: Movement): void {
    lastLength = lengthOf(movement);
    use(movement);
  }
  return (movement) => {
    if (suspect) {
      const onward = movement.movementX * suspect.movementX + movement.movementY * suspect.movementY;
      if (SUDDEN * onward >= lengthOf(suspect) ** 2) pass(suspect);
      suspect = undefined;
    }
    if (lengthOf(movement) > Math.max(SUSPECT_PIXELS, SUDDEN * lastLength)) suspect = movement;
    else pass(movement);
  };
}
