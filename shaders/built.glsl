// What is built of logs, boards and stones. Each vertex has its own paint; see src/generate/catalogue/shapes/paints.ts.
const float END_GRAIN = 1.0;
const float STONE = 2.0;
// Repeats of the noise in a metre: across the grain and along it, and on stone.
const vec2 GRAIN_SCALE = vec2(1.1, 0.045);
const float SPECKLE_SCALE = 0.33;
const float RINGS_IN_A_METRE = 34.0;
const vec3 ROOF_MOSS = vec3(1.05, 0.86, 0.62);
const vec3 LAMPLIGHT = vec3(1.25, 0.8, 0.3);

// `paint` holds the glow, the finish and the share of moss.
void readPaint(vec2 uv, vec4 card, vec4 traits, out vec3 albedo, out float openness, out vec3 paint,
               out vec2 patternUv) {
  albedo = card.rgb;
  openness = traits[OPENNESS];
  paint = traits.yzw;
  patternUv = abs(paint.y - STONE) < 0.5 ? uv * SPECKLE_SCALE : paint.y < 0.5 ? uv * GRAIN_SCALE : uv;
}

// Streaks and splits along wood, rings on its ends, speckles on stone, and moss on what faces the sky.
void paintBuilt(vec3 point, vec2 patternUv, vec3 paint, vec3 roundNormal, inout vec3 albedo, out vec3 surfaceNormal,
                out float gloss, out float outline) {
  surfaceNormal = normalize(roundNormal);
  vec4 texel = texture(noise, patternUv) - 0.5;
  float patches = texture(noise, (point.xz + point.y) / 8.0).a;
  float footprint = distance(point, eye) * pixelAngle;
  float split = 1.0 - linearStep(0.0, 0.035, abs(texel.a - 0.13));
  float grain = 0.42 * texel.r + 0.36 * texel.b - 0.26 * split * fadeOut(0.01, 0.04, footprint);
  float rings = 0.11 * sin(TAU * RINGS_IN_A_METRE * length(patternUv) + 3.0 * texel.g);
  rings *= fadeOut(0.004, 0.014, footprint);
  float speckles = 0.3 * texel.r + 0.3 * texel.b + 0.16 * linearStep(0.14, 0.17, texel.a);
  albedo *= 1.0 + (paint.y < 0.5 ? grain : paint.y < END_GRAIN + 0.5 ? rings : paint.y < STONE + 0.5 ? speckles : 0.0);
  float moss = linearStep(0.0, 0.08, paint.z * surfaceNormal.y + patches + 0.25 * texel.b - 0.95) * step(0.01, paint.z);
  albedo = mix(albedo, lushColour * ROOF_MOSS, 0.75 * moss * step(point.y - seaLevel, treeLine));
  gloss = 0.05;
  // Ink would blot out rails and shingles that are only a few pixels wide.
  outline = 0.6 * fadeOut(0.01, 0.05, footprint);
}

// The shadow's lookup stands off the surface, further where the maps are coarser.
void offsetBuiltShadow(vec3 point, vec3 surfaceNormal, out vec3 shadowPoint, out float farShade) {
  shadowPoint = point + (0.14 + 0.006 * distance(point, viewer)) * surfaceNormal;
  farShade = 1.0;
}

// Windows and embers shine as the daylight goes.
void glowBuilt(vec3 paint, inout vec3 lit) {
  lit = mix(lit, LAMPLIGHT * vec3(1.0, paint.x * paint.x, paint.x * paint.x), min(1.0, 2.0 * paint.x) * night);
}
