import { Culling } from '../../../src/render/culling';

/** Has every pass draw all chunks within its range, water or none. Gives the function that undoes it. */
export function stopCulling(): () => void {
  const { mark, findWater } = Culling.prototype;
  Culling.prototype.findWater = () => 0;
  Culling.prototype.mark = function (chunks, corner, interest, seen) {
    return mark.call(this, chunks, corner, { ...interest, frustum: undefined }, seen);
  };
  return () => void Object.assign(Culling.prototype, { mark, findWater });
}
