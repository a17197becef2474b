/** The seconds that the mirror takes to leave one water, and again to come to the next. */
const FADE_SECONDS = 0.35;
/** Another water must fill this many times as much of the view before the mirror moves to it. */
const TAKEOVER = 1.3;

/** There is one mirror. It goes to the still water that fills most of a camera's view, and fades out before it moves. */
export class MirrorPlane {
  /** How much of the mirror that water shows. The rest is the stand-in that all other waters have. */
  share = 1;
  isFading = false;

  constructor(public level: number) {}

  /** At once, for when the whole picture changes anyway. */
  jumpTo(level: number): void {
    this.level = level;
    this.share = 1;
    this.isFading = false;
  }

  /** `coverage` gives the solid angle of each water in view, by its level. */
  follow(coverage: ReadonlyMap<number, number>, seconds: number): void {
    const own = coverage.get(this.level);
    let [wanted, most] = [this.level, own === undefined ? -1 : TAKEOVER * own];
    for (const [level, angle] of coverage) if (angle > most) [wanted, most] = [level, angle];
    const step = seconds / FADE_SECONDS;
    if (wanted === this.level) this.share = Math.min(1, this.share + step);
    else this.share = own === undefined ? 0 : Math.max(0, this.share - step);
    if (this.share === 0) this.level = wanted;
    this.isFading = this.share < 1;
  }
}
