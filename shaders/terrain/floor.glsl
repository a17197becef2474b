// The floors of habitats at close range, and their herbs from afar.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

const vec2 LITTER_TURNS = vec2(3710.0, 1570.0);
const float LITTER_PERIOD = ANCHOR_STEP / 4029.0;
const float LITTER_RANGE = 40.0;
const vec2 TUSSOCK_TURNS = vec2(-310.0, 420.0);
const vec2 THICKET_TURNS = vec2(97.0, 80.0);
// Painted tussocks give way to thickets at the first distance, and those end at the second.
const vec2 THICKET_RANGES = vec2(170.0, 1200.0);
// What the drifts of a meadow come to from afar. The third has the commonest flower's colour.
const vec3 YELLOW_DRIFT = vec3(0.95, 0.84, 0.24);
const vec3 WHITE_DRIFT = vec3(0.9, 0.9, 0.76);
const vec3 HEATHER_DRIFT = vec3(0.56, 0.42, 0.52);

// Where the herbs thin out, the ground takes on their drifts of colour, and a stipple of their light and shade.
void paintFarHerbs(float eyeDistance, vec4 cover, vec4 floors, vec3 patches, vec4 fineNoise, vec3 sward,
                   inout vec3 albedo) {
  float far = 1.0 - herbContrast(eyeDistance, grassRange + 1e-3);
  float stipple = linearStep(0.42, 0.58, 0.6 * fineNoise.b + 0.4 * fineNoise.a);
  vec3 flowers = mix(mix(YELLOW_DRIFT, WHITE_DRIFT, linearStep(0.4, 0.6, patches.z)), flowerColour,
                     linearStep(1.4, 1.6, patches.z));
  vec3 drift = mix(albedo, flowers, 0.55 * stipple * min(1.6 * flowerShare, 1.0) * (1.0 - cover[FOREST]));
  drift = mix(drift, sward * (0.7 + 0.3 * stipple), max(floors[LEAVES], floors[NEEDLES]));
  drift = mix(drift, HEATHER_DRIFT * (0.8 + 0.35 * stipple), floors[HEATH]);
  drift = mix(drift, mix(albedo, WHITE_DRIFT, 0.4 * stipple), floors[BOG]);
  albedo = mix(albedo, drift, clamp(patches.y, 0.0, 1.0) * (0.35 + 0.65 * far) * colourNoise * sign(grassHeight));
  albedo *= 1.0 + colourNoise * far * (stipple - 0.5) * vec3(0.2, 0.15, 0.06);
}

// Past the herbs, tussocks and rushes are painted on: dark, with a side to the sun. Further off they are thickets.
void paintTussocks(vec3 point, float eyeDistance, vec4 cover, vec4 broadNoise, vec4 fineNoise, inout vec3 albedo) {
  float growth = step(THICKET_RANGES.x, eyeDistance);
  float shown = mix(1.0 - herbContrast(1.3 * eyeDistance, grassRange + 1e-3), 1.0, growth) * colourNoise;
  shown *= sign(grassHeight) * linearStep(0.0, 40.0, abs(eyeDistance - THICKET_RANGES.x));
  shown *= linearStep(THICKET_RANGES.y, 0.4 * THICKET_RANGES.y, eyeDistance);
  vec2 turns = mix(TUSSOCK_TURNS, THICKET_TURNS, growth);
  vec4 dome = vec4(0.5, 0.5, 0.5, 0.0);
  if (shown * (1.0 - bareShare(cover)) > 0.0) {
    float level = patternLevel(1.5 * eyeDistance * pixelAngle, ANCHOR_STEP / length(turns));
    dome = textureLod(cobbles, patternAt(point.xz + 2.0 * fineNoise.ba, turns), level);
  }
  float rough = 3.0 * (broadNoise.r + 0.6 * broadNoise.b - 0.8) + 0.8 * (dome.b - 0.5);
  float tussock = linearStep(0.0, 0.15, dome.a + min(rough, 0.3) - 0.6 + 0.6 * (fineNoise.b - 0.5));
  float sunward = dot(dome.xy - 0.5, patternAt(toSun.xz, turns)) * ANCHOR_STEP / length(turns);
  albedo *= 1.0 + shown * tussock * (vec3(-0.42, -0.3, -0.2) + 1.2 * sunward);
}

// What lies strewn at arm's length, as changes from the mean. It frays the borders that the fine noise draws.
void readLitter(vec3 point, float eyeDistance, inout vec4 fineNoise, out vec4 strewn) {
  float nearness = linearStep(LITTER_RANGE, 0.3 * LITTER_RANGE, eyeDistance) * colourNoise;
  strewn = vec4(0.0);
  if (nearness > 0.0) {
    float level = patternLevel(1.3 * eyeDistance * pixelAngle, LITTER_PERIOD * PATTERN_TEXELS / LITTER_TEXELS);
    strewn = (textureLod(litter, patternAt(point.xz, LITTER_TURNS), level) - 0.5) * nearness;
  }
  fineNoise.b -= 0.5 * strewn.r;
}

// Leaves, needles and moss. Between tufts of grass the ground is thatch.
void paintLitter(vec4 strewn, vec4 floors, float overgrowth, inout vec3 albedo) {
  float thatch = (0.4 + 0.7 * floors[NEEDLES]) * strewn.b;
  vec3 grain = mix(vec3(thatch), 1.3 * strewn.r + vec3(0.5, 0.3, 0.0) * strewn.g, floors[LEAVES]);
  albedo *= 1.0 + mix(grain, vec3(0.8, 0.7, 0.4) * strewn.a, overgrowth);
}
