import { wrap } from '../../generate/scalar.ts';
import type { World } from '../../world/world.ts';
import { nameOf, type Guide } from '../travel/guide.ts';
import type { Journal } from '../travel/journal.ts';
import { box, element, mount, setText } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { eyeOf, walkerOf } from '../world-state.ts';
import { chooseMarks, turnBetween, type Mark } from './compass-marks.ts';
import { formatDistance } from './measures.ts';

const PIXELS_PER_DEGREE = 3;
const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
/** A place this many degrees from straight ahead is named. */
const NAMED_WITHIN = 9;

/** The strip runs half a turn past north at both ends, so that it never shows an end. */
function placed(bearing: number, make: () => HTMLElement): HTMLElement[] {
  return [bearing, bearing + (bearing < 180 ? 360 : -360)].map((degrees) => {
    const item = make();
    item.style.left = `${Math.round(degrees * PIXELS_PER_DEGREE)}px`;
    return item;
  });
}

/** `turn` is for every frame, and only slides the strip. `survey` moves the places on it. */
export function showCompass(
  world: World,
  { around, hasFound }: Journal,
  guide: Guide,
): { turn(): void; survey(): void } {
  const points = Array.from({ length: 24 }, (_, index) =>
    placed(index * 15, () => (index % 3 ? box('tick') : box(index % 6 ? 'point minor' : 'point', POINTS[index / 3]))),
  );
  const marked = box('marks');
  const strip = element('div', { className: 'strip', ariaHidden: 'true' }, ...points.flat(), marked);
  const caption = element('p');
  const pointer = element('div', { className: 'pointer', hidden: true }, icon('pointer'));
  mount('compass', 'Compass', box('window', strip), pointer, caption);
  let marks: Mark[] = [];
  let drawn = '';
  let shownYaw = NaN;

  /** It stays in sight at the compass's edge, and turns to show which way to look. */
  function pointTheWay(): void {
    const way = guide.way();
    pointer.toggleAttribute('hidden', !way);
    if (!way) return;
    const turn = Math.round(wrap(way.bearing - shownYaw + 180, 360) - 180);
    pointer.style.left = `clamp(14%, 50% + ${turn * PIXELS_PER_DEGREE}px, 86%)`;
    pointer.style.rotate = `${turn}deg`;
  }

  function nameAhead(): void {
    const way = guide.way();
    if (way) return setText(caption, `To ${nameOf(way.to)} · ${formatDistance(way.length)}`);
    const offCourse = ({ bearing }: Mark): number => turnBetween(bearing, shownYaw);
    const [ahead] = marks.filter((mark) => offCourse(mark) < NAMED_WITHIN).sort((a, b) => offCourse(a) - offCourse(b));
    setText(caption, ahead ? `${ahead.place.name} · ${formatDistance(ahead.away)}` : '');
  }

  return {
    turn() {
      const yaw = walkerOf(world)?.yaw ?? 0;
      if (yaw === shownYaw) return;
      shownYaw = yaw;
      strip.style.translate = `${-wrap(yaw, 360) * PIXELS_PER_DEGREE}px`;
      pointTheWay();
    },
    survey() {
      marks = chooseMarks(around(), eyeOf(world));
      nameAhead();
      pointTheWay();
      const looks = marks.map(({ place }) => (hasFound(place) ? 'mark found' : 'mark'));
      const state = `${looks} ${marks.map(({ place, bearing }) => place.kind + Math.round(bearing * PIXELS_PER_DEGREE))}`;
      if (state === drawn) return;
      drawn = state;
      marked.replaceChildren(
        ...marks.flatMap(({ place, bearing }, index) => placed(bearing, () => box(looks[index], icon(place.kind)))),
      );
    },
  };
}
