// What the terrain and the grass on it both read, so that they have one colour and one normal.
// Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Noise at three sizes that never line up: drifts of tens of metres, mottling, and grit underfoot.
const vec2 BROAD_TURNS = vec2(19.0, 11.0);
const vec2 FINE_TURNS = vec2(430.0, -311.0);
const vec2 GRIT_TURNS = vec2(-1201.0, 2300.0);
const vec2 GUST_TURNS = vec2(52.0, 33.0);
// The share of the sunlight that a forest keeps from its floor, where no shadow map says better.
const float FOREST_SHADE = 0.7;
// Grass is this much darker at its roots, and so is the ground between them.
const vec3 ROOT_SHADE = vec3(0.46, 0.57, 0.7);
// The share of the sky that closed crowns hide, and how closed a forest's are on the whole.
const float UNDER_CROWNS = 0.4;
const float MEAN_CROWNS = 0.45;
// Against the colours of moss and of a bog.
const vec3 LICHEN = vec3(0.72, 0.55, 0.6);
const vec3 RED_MOSS = vec3(0.95, 0.7, 0.8);

vec3 reliefNormal(vec4 relief) {
  vec2 tilt = relief.xy * 2.0 - 1.0;
  return vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.01)), tilt.y);
}

// Far away, a herb's own light and dark give way to the plain colour of the ground.
float herbContrast(float eyeDistance, float range) {
  return 1.0 - linearStep(0.1 * range, 0.8 * range, eyeDistance);
}

// How much of the ground is sand, rock or snow, where nothing grows.
float bareShare(vec4 cover) {
  return max(cover[SAND], max(cover[ROCK], cover[SNOW]));
}

// Metres beyond the edge of a trail, and of a stony bed. Noise frays both.
// The way to a trail is exact between samples, but passes through zero between two trails; the distance rules that out.
vec2 wayDistances(vec4 marks, float spacing, vec4 fine) {
  vec4 metres = (2.0 * marks - 1.0) * max(MARK_METRES, MARK_SAMPLES * spacing);
  float fromMiddle = max(length(metres.xy), metres.z - 0.72 * spacing);
  return vec2(fromMiddle - TREAD, metres[BED]) + vec2(0.8, 0.9) * (fine.ar - 0.5) + 0.3 * (fine.b - 0.5);
}

// Sharpens the ground channels into shares. Noise moves each border by `ragged`, and widens it here and there.
vec4 coverShares(vec4 channels, vec4 broad, vec4 fine, float blend, float ragged) {
  vec4 wobble = vec4(fine.r, broad.a, fine.a, fine.g) + vec4(broad.b, fine.r, broad.b, broad.b) - 1.0;
  vec4 width = HARD_BORDER + blend * BORDER_SOFTNESS * (1.0 + ragged * (2.0 * broad.r - 1.0));
  return smoothstep(0.5 - width, 0.5 + width, channels + 0.42 * ragged * wobble);
}

// How much sand, forest floor, rock and snow there is.
void weighCover(vec4 channels, vec4 broadNoise, vec4 fineNoise, out vec4 cover) {
  cover = coverShares(channels, broadNoise, fineNoise, coverBlend, edgeNoise);
}

// Frays the borders of the habitats' floors, and finds the communities within them. `patches` holds how far this is
// into a patch, and into a drift, each whole at 1; and which of three sorts a drift here is, from 0 to 2.
void weighFloors(vec4 broadNoise, vec4 fineNoise, inout vec4 floors, out vec3 patches) {
  float mottle = 0.55 * broadNoise.b + 0.2 * broadNoise.r + 0.3 * fineNoise.r + 0.15 * fineNoise.a - 0.6;
  floors = clamp(2.6 * floors - 0.8 - 2.5 * clamp(mottle, -0.3, 0.3), 0.0, 1.0);
  patches.x = 0.25 + 14.0 * mottle;
  patches.y = 9.0 * (0.7 * broadNoise.a + 0.15 * broadNoise.b + 0.15 * fineNoise.g - 0.51);
  patches.z = clamp(1.0 + 7.0 * (broadNoise.g - 0.5), 0.0, 2.0);
}

// The colour of grass: dry or lush by its moisture, paler toward the tree line, and darker under trees.
void paintMeadow(vec3 foot, vec4 relief, vec4 cover, vec3 patches, vec4 broadNoise, vec4 fineNoise, out vec3 sward) {
  vec4 drift = broadNoise - 0.5;
  float moisture = relief[MOISTURE] + 0.8 * drift.r + 0.45 * drift.b + 0.45 * (fineNoise.g - 0.5);
  float lush = mix(0.5, linearStep(LUSH_START, LUSH_END, moisture), colourNoise);
  float altitude = (foot.y - seaLevel) / treeLine + UPLAND_DRYNESS * (0.5 - lush);
  sward = mix(grassColour, lushColour, lush);
  sward = mix(sward, uplandColour, UPLAND_OPACITY * linearStep(UPLAND_START, UPLAND_END, altitude));
  sward = mix(sward, forestColour, FOREST_OPACITY * cover[FOREST]);
  // Patches have gone to seed, and tall, rank grass is darker.
  float rank = linearStep(0.0, 0.09, 0.65 * drift.r + 0.25 * drift.b + 0.2 * (fineNoise.a - 0.5));
  sward *= 1.0 + colourNoise * (0.3 * drift.a + vec3(0.24, 0.07, 0.0) * (clamp(patches.x, 0.0, 1.0) - 0.4));
  sward *= 1.0 + colourNoise * (0.3 - rank) * vec3(0.44, 0.3, 0.04);
}

// Each habitat's floor lies over the grass. Moss grows over it in patches: lichen on a heath, and red moss in a bog.
void paintFloors(vec3 sward, vec4 floors, vec3 patches, vec4 fineNoise, out vec3 albedo, out float overgrowth) {
  float edge = 2.0 * patches.x + 4.5 * (fineNoise.b - 0.5) + 8.0 * (dot(floors, OVERGROWN) - 0.35);
  overgrowth = clamp(1.3 * edge - 0.15, 0.0, 1.0) * min(dot(floors, vec4(1.0)), 1.0);
  vec3 moss = forestColour * (0.92 + vec3(0.7, 0.45, 0.0) * (fineNoise.a - 0.5));
  // A cushion of moss is darker at its rim, which gives it a thickness.
  moss *= 0.72 + 0.28 * linearStep(0.5, 2.5, edge);
  albedo = mix(sward, mix(litterColour, moss, overgrowth), floors[LEAVES]);
  albedo = mix(albedo, mix(needleColour, moss, overgrowth), floors[NEEDLES]);
  albedo = mix(albedo, mix(heathColour, LICHEN * moss + 0.3, overgrowth), floors[HEATH]);
  albedo = mix(albedo, bogColour * mix(vec3(1.0), RED_MOSS, overgrowth), floors[BOG]);
  albedo *= 1.0 + colourNoise * 0.5 * (fineNoise.g + linearStep(0.42, 0.5, fineNoise.a) * 0.5 - 0.85)
                  * max(floors[LEAVES], floors[NEEDLES]);
}

// Between herbs the ground lies in their shade, the more so the closer they stand. Their roots have the same colour.
void shadeByHerbs(float eyeDistance, vec4 floors, vec3 patches, float overgrowth, inout vec3 albedo) {
  float closed = max(1.0 - dot(floors, vec4(1.0, 1.0, 0.5, 0.3)), clamp(patches.y, 0.4 * overgrowth, 1.0));
  albedo *= mix(vec3(1.0), ROOT_SHADE, herbContrast(1.2 * eyeDistance, grassRange + 1e-3) * closed);
}

// Hollows and forest floors see less of the sky, and clefts in rock least.
void occludeGround(vec4 relief, vec4 cover, out float openness, out float farShade) {
  openness = 1.0 - UNDER_CROWNS * MEAN_CROWNS * cover[FOREST];
  openness -= (0.9 - 0.8 * cover[SNOW]) * max(relief[HOLLOW] - 0.47, 0.0);
  farShade = 1.0 - FOREST_SHADE * cover[FOREST];
}

// After a jump, the window of fine ground takes a moment to follow the viewer.
bool isInWindow(vec2 meadowUv) {
  return max(abs(meadowUv.x - 0.5), abs(meadowUv.y - 0.5)) < 0.5;
}

// What is known only near the viewer, and how far it has yet to fade.
void readShade(vec3 foot, out vec4 shade, out float known) {
  vec2 meadowUv = (foot.xz - meadowFrame.xy) * meadowFrame.z;
  known = linearStep(tussockRange + 1e-3, 0.6 * tussockRange, distance(foot.xz, viewer.xz));
  known *= float(isInWindow(meadowUv));
  shade = textureLod(meadowShade, meadowUv, 0.0);
}

// Leaves and needles lie only where there are crowns to drop them. Grass takes the gaps.
void clearGaps(vec4 shade, float known, inout vec4 floors) {
  float kept = 1.0 - known * linearStep(0.08, 0.0, shade[CROWNS]);
  floors[LEAVES] *= kept;
  floors[NEEDLES] *= kept;
}

// The ground is darker under each crown, and darkest at the foot of every trunk, rock and bush.
void shadeByCrowns(vec4 shade, float known, vec4 cover, inout float openness) {
  openness -= known * UNDER_CROWNS * (shade[CROWNS] - MEAN_CROWNS * cover[FOREST]);
  openness *= 1.0 - known * shade[CONTACT] * (1.0 - cover[SNOW]);
}

// A track counts as a narrow trail, which closes up where it is little used or something stands in its way.
void addTracks(vec4 shade, float known, vec4 fineNoise, inout vec2 ways) {
  float worn = known * shade[WEAR] * (1.0 - shade[CONTACT] * shade[CONTACT]) * min(8.0 * trackWear, 1.0);
  float fromMiddle = TRACK_RANGE * abs(2.0 * shade[TRACK] - 1.0) + 0.5 * (fineNoise.a + fineNoise.b - 1.0);
  if (worn > 0.0) ways.x = min(ways.x, fromMiddle - 0.6 * trackWear + 1.6 * (1.0 - worn) * (1.0 - worn));
}

// How much of a lake's bed is weed. It starts at a depth of 0.3 m.
float weedAt(vec4 broad, vec4 fine, float depth) {
  return linearStep(0.52, 0.6, 0.6 * broad.b + 0.4 * fine.r) * linearStep(0.3, 1.5, depth);
}
