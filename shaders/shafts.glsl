// Shafts of light in a wood. One may stand in each cell of a lattice on the ground: a strip that points at the light
// and turns about that axis to face the eye. It shows where the shadow map has a pool of sun amid shade, so it agrees
// with the ground, and its pixels need look nothing up. Lengths are in metres.

const float SHAFT_LENGTH = 16.0;
// The least and the most half width.
const vec2 SHAFT_WIDTHS = vec2(0.18, 0.9);
// A pool is judged this far above the ground, and its surroundings this far to each side.
const float POOL_HEIGHT = 1.0;
const float POOL_REACH = 2.6;
// Close by, a shaft would be a flat sheet over the whole picture, so it fades in between these distances.
const vec2 NEAREST_SHAFT = vec2(3.5, 9.0);
// How much a shaft hides when seen away from the sun, and toward it.
const vec2 SHAFT_OPACITY = vec2(0.28, 0.6);
// The sun alone is too orange: laid thinly over dark leaves, it would be brown.
const vec3 SHAFT_TINT = vec3(0.94, 1.16, 1.2);

// Finds the foot of a cell's shaft. `position` counts cells from the viewer's.
void placeShaft(vec3 position, out vec3 point, out float halfWidth) {
  vec2 cell = floor(viewer.xz / SHAFT_CELL) + position.xz;
  vec3 random = hash3(ivec3(ivec2(cell) & (int(ANCHOR_STEP / SHAFT_CELL) - 1), 3));
  vec2 spot = (cell + random.xy) * SHAFT_CELL;
  float ground = textureLod(meadowHeight, (spot - meadowFrame.xy) * meadowFrame.z, 0.0).r + meadowFrame.w;
  point = vec3(spot.x, ground + POOL_HEIGHT, spot.y);
  halfWidth = mix(SHAFT_WIDTHS.x, SHAFT_WIDTHS.y, random.z * random.z);
}

// How strongly a shaft shows. Four looks within it and four round it keep one leaf from making it blink.
void lightShaft(vec3 point, float halfWidth, float sunlit, out float strength) {
  vec3 at = (nearShadowMatrix * vec4(point, 1.0)).xyz;
  float mapPerMetre = length(vec2(nearShadowMatrix[0].x, nearShadowMatrix[2].x));
  vec2 lit = vec2(0.0);
  for (int corner = 0; corner < 4; corner++) {
    vec3 aside = vec3(vec2(corner & 1, corner >> 1) * 2.0 - 1.0, 0.0) * mapPerMetre;
    lit.x += 0.25 * textureLod(nearShadow, at + 0.3 * halfWidth * aside, 0.0);
    lit.y += 0.25 * textureLod(nearShadow, at + POOL_REACH * aside, 0.0);
  }
  vec3 bearing = normalize(point - eye);
  float wooded = clamp(woodAir.x + dot(woodAir.yz, bearing.xz), 0.0, woodAir.w);
  // The heights of the ground are known only as far as the grass goes.
  float range = min(min(SHAFT_RANGE, shadowRanges.x), grassRange + 1e-3);
  strength = linearStep(0.4, 1.0, lit.x) * linearStep(0.2, 0.8, 1.0 - lit.y) * linearStep(0.4, 1.0, sunlit) * wooded;
  strength *= fadeOut(0.7 * range, range, distance(point, viewer));
  strength *= smoothstep(NEAREST_SHAFT.x, NEAREST_SHAFT.y, length(cross(point - eye, directionTo(light, point))));
}

// Spreads a shaft's corners, unless it is too faint to be worth its pixels. `beam` is across it, along it, and opacity.
void spreadShaft(vec2 uv, vec3 point, float halfWidth, float strength, out vec3 localPoint, out vec3 beam) {
  vec3 toLight = directionTo(light, point);
  vec3 side = normalize(cross(point - eye, toLight));
  beam.xy = vec2(2.0 * uv.x - 1.0, uv.y);
  vec3 corner = side * (halfWidth * beam.x) + toLight * (SHAFT_LENGTH * uv.y - POOL_HEIGHT);
  localPoint = point + corner * step(0.01, strength);
  float scatter = forwardScatter(dot(normalize(point + 0.3 * SHAFT_LENGTH * toLight - eye), toLight));
  beam.z = strength * mix(SHAFT_OPACITY.x, SHAFT_OPACITY.y, scatter);
}

// Soft at its sides and ends, so that it shows no edge where it meets a trunk or the ground.
void paintShaft(vec3 beam, out vec4 colour) {
  float across = 1.0 - beam.x * beam.x;
  float opacity = beam.z * min(1.7 * across * across, 1.0) * min(7.0 * beam.y, 1.0) * fadeOut(0.15, 1.0, beam.y);
  colour = vec4(lightColour * SHAFT_TINT + 0.28 * shadeColour, 0.6) * opacity;
}
