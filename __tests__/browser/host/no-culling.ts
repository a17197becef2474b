import { Culling } from '../../../src/render/culling';
import { ALL_BANDS, Thicket } from '../../../src/world/thicket';

/** Has every pass draw all chunks and trees within its range, water or none. Gives the function that undoes it. */
export function stopCulling(): () => void {
  const { mark, findWater } = Culling.prototype;
  const { add } = Thicket.prototype;
  Thicket.prototype.add = () => ALL_BANDS;
  Culling.prototype.findWater = () => 0;
  Culling.prototype.mark = function (chunks, corner, interest, seen) {
    return mark.call(this, chunks, corner, { ...interest, frustum: undefined }, seen);
  };
  return () => {
    Object.assign(Culling.prototype, { mark, findWater });
    Thicket.prototype.add = add;
  };
}
