import { wrap } from '../../generate/scalar.ts';
import type { Landmark } from '../../generate/viewpoints/landmarks.ts';
import type { World } from '../../world/world.ts';
import { box, element, mount, setText } from '../ui/dom.ts';
import { icon } from '../ui/icons.ts';
import { eyeOf, landmarkSurveyOf, walkerOf } from '../world-state.ts';
import { chooseMarks, turnBetween, type Mark } from './compass-marks.ts';
import { formatDistance } from './measures.ts';

const PIXELS_PER_DEGREE = 3;
const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
/** A landmark this many degrees from straight ahead is named. */
const NAMED_WITHIN = 9;

/** The strip runs half a turn past north at both ends, so that it never shows an end. */
function placed(bearing: number, make: () => HTMLElement): HTMLElement[] {
  return [bearing, bearing + (bearing < 180 ? 360 : -360)].map((degrees) => {
    const item = make();
    item.style.left = `${Math.round(degrees * PIXELS_PER_DEGREE)}px`;
    return item;
  });
}

/** `turn` is for every frame, and only slides the strip. `survey` moves the landmarks on it. */
export function showCompass(world: World, hasFound: (landmark: Landmark) => boolean): { turn(): void; survey(): void } {
  const points = Array.from({ length: 24 }, (_, index) =>
    placed(index * 15, () => (index % 3 ? box('tick') : box(index % 6 ? 'point minor' : 'point', POINTS[index / 3]))),
  );
  const marked = box('marks');
  const strip = element('div', { className: 'strip', ariaHidden: 'true' }, ...points.flat(), marked);
  const caption = element('p');
  mount('compass', 'Compass', box('window', strip), caption);
  let marks: Mark[] = [];
  let drawn = '';
  let shownYaw = NaN;

  function nameAhead(): void {
    const offCourse = ({ bearing }: Mark): number => turnBetween(bearing, shownYaw);
    const [ahead] = marks.filter((mark) => offCourse(mark) < NAMED_WITHIN).sort((a, b) => offCourse(a) - offCourse(b));
    setText(caption, ahead ? `${ahead.landmark.name} · ${formatDistance(ahead.away)}` : '');
  }

  return {
    turn() {
      const yaw = walkerOf(world)?.yaw ?? 0;
      if (yaw === shownYaw) return;
      shownYaw = yaw;
      strip.style.translate = `${-wrap(yaw, 360) * PIXELS_PER_DEGREE}px`;
    },
    survey() {
      marks = chooseMarks(landmarkSurveyOf(world)?.all ?? [], eyeOf(world));
      nameAhead();
      const looks = marks.map(({ landmark }) => (hasFound(landmark) ? 'mark found' : 'mark'));
      const state = `${looks} ${marks.map(({ bearing }) => Math.round(bearing * PIXELS_PER_DEGREE))}`;
      if (state === drawn) return;
      drawn = state;
      marked.replaceChildren(
        ...marks.flatMap(({ landmark, bearing }, index) =>
          placed(bearing, () => box(looks[index], icon(landmark.kind))),
        ),
      );
    },
  };
}
