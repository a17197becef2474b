import type { Landmark } from '../../generate/viewpoints/landmarks.ts';

export function formatDistance(metres: number): string {
  return metres < 995 ? `${10 * Math.round(metres / 10)} m` : `${Number((metres / 1000).toFixed(1))} km`;
}

export const describeLandmark = ({ kind, size }: Landmark): string =>
  kind === 'summit' ? `Summit · ${size.toLocaleString('en')} m` : 'Lake';
