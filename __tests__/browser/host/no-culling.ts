import { Culling } from '../../../src/render/visibility/culling.ts';
import { ALL_BANDS, FoliageOcclusion } from '../../../src/render/visibility/foliage-occlusion.ts';

/** Has every pass draw all chunks and trees within its range, water or none. Gives the function that undoes it. */
export function stopCulling(): () => void {
  const { mark, findWater } = Culling.prototype;
  const { add } = FoliageOcclusion.prototype;
  FoliageOcclusion.prototype.add = () => ALL_BANDS;
  Culling.prototype.findWater = function (...view) {
    findWater.apply(this, view);
    this.water.nearest = this.water.nearestSea = 0;
  };
  Culling.prototype.mark = function (chunks, corner, interest, seen) {
    return mark.call(this, chunks, corner, { ...interest, frustum: undefined }, seen);
  };
  return () => {
    Object.assign(Culling.prototype, { mark, findWater });
    FoliageOcclusion.prototype.add = add;
  };
}
