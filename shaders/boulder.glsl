// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// What one repeat covers: of broad slabs, of the joints between them, of the mottling, and of the grain.
const float SLAB_PERIOD = 8.0;
const float JOINT_PERIOD = 16.0;
const float MOTTLE_PERIOD = 8.0;
const float GRAIN_PERIOD = 1.0;
const float CRAG_SCALE = 3.5;
const float SMALLEST_CRAG = 2.6;
// Moss and turf are the meadow's colour times this. They grow from this high above the water.
const vec3 MOSS_TINT = vec3(0.78, 0.77, 0.85);
const float MOSS_FROM = 0.3;
const vec3 LICHEN_TINT = vec3(0.17, 0.15, 0.03);
// A cleft takes this much from the rock's colour.
const vec3 CLEFT_SHADE = vec3(0.55, 0.52, 0.44);
// An edge is worn pale for this share of a rock's scale, and never for less than a pixel.
const float WORN_WIDTH = 0.016;

// The edge ramp would darken whole facets, so it is given the normal of the ball that they were cut from.
void roundOff(vec4 card, mat4 basis, inout vec3 roundNormal, out vec3 facetNormal) {
  facetNormal = roundNormal;
  roundNormal = 0.15 * roundNormal + normalize(mat3(basis) * card.xyz);
}

// The kind's colour, which on some stones lies toward that of the strata. Its `cap` is the colour of what lies on it,
// turf low down and snow high up, and how readily it does.
void tintRock(vec2 uv, vec4 traits, vec3 foot, vec4 instance, out vec3 albedo, out vec4 cap, out vec4 wear) {
  albedo = mix(kindRow(kinds, instance, BODY_ROW).rgb, strataColour, 0.15 + 0.4 * instance[TINT]);
  // What is older than any crag has lain in a stream, and is dark with damp.
  albedo *= 0.95 + traits[RANDOM] - 0.4 * max(traits[SWAY] - 1.0, 0.0);
  float altitude = foot.y - seaLevel;
  albedo *= darkenHeights(altitude / snowLine, colourNoise);
  float age = traits[SWAY];
  vec3 turf = mix(mix(lushColour, grassColour, 0.45), uplandColour, 0.6 * linearStep(0.6, 1.1, altitude / treeLine));
  float growth = (age - 0.3 * instance[TINT]) - linearStep(1.0, 1.25, altitude / treeLine);
  bool isSnowy = altitude > 1.04 * snowLine && instance[SCALE] > 0.4;
  cap = isSnowy ? vec4(snowColour, 0.9 + 0.3 * age) : vec4(MOSS_TINT * turf, growth);
  wear = vec4(uv, traits[DETAIL], age);
}

// Slabs break each face into ledges, with dark cracks beneath them, and joints split it from top to bottom.
// Edges are worn pale, and old rock has lichen.
void paintBoulder(vec3 point, vec3 facetNormal, vec4 instance, vec4 wear, inout vec3 albedo, out vec3 surfaceNormal,
                  out vec4 mottle, out float ledge) {
  vec3 normal = normalize(facetNormal);
  vec2 plane = facetPlane(normal);
  // A crag's pattern is twice the size of a boulder's.
  float fineness = instance[SCALE] > CRAG_SCALE ? 0.5 : 1.0;
  vec2 at = ontoBeds(plane, point) * fineness;
  float footprint = distance(point, eye) * pixelAngle * fineness;
  mottle = texture(noise, at / MOTTLE_PERIOD) - 0.5;
  vec4 grain = texture(noise, at / GRAIN_PERIOD) - 0.5;
  at += 0.05 * mottle.ba + 0.02 * grain.ar;
  vec4 slab = textureLod(facets, at / SLAB_PERIOD, patternLevel(footprint, SLAB_PERIOD)) - FLAT_FACET;
  vec4 joint = textureLod(facets, at.yx / JOINT_PERIOD, patternLevel(footprint, JOINT_PERIOD)) - FLAT_FACET;
  vec2 steps = crispTilt(slab.xy) * (1.0 - 0.6 * plane.y);
  vec2 tilt = vec2(0.4, 0.6) * steps + vec2(0.4, 0.12) * crispTilt(joint.yx);
  surfaceNormal = normalize(normal + fromPlane(plane, tilt));
  ledge = max(steps.y, 0.0);

  float crack = linearStep(-0.56, -0.6, min(slab.w, joint.w + 0.2) + 0.7 * mottle.a + 1.2 * mottle.r);
  crack *= 1.0 - 0.6 * plane.y;
  float fromEdge = 1.0 - max(wear.x, max(wear.y, wear.z));
  float width = max(WORN_WIDTH * (1.0 + 7.0 * mottle.b + 4.0 * mottle.a), footprint / instance[SCALE]);
  float worn = linearStep(width, 0.7 * width, fromEdge);
  float tone = 0.2 * linearStep(-0.03, 0.03, slab.z + 0.3 * mottle.b) + 0.2 * (joint.z + normal.y + tilt.y - 0.6);
  // Crystals, pale and dark, show at arm's length.
  tone += 0.09 * sign(grain.b) * linearStep(0.2, 0.23, abs(grain.b) + 0.3 * mottle.a);
  albedo *= (1.0 + tone + 0.2 * worn) * (1.0 - CLEFT_SHADE * crack);
  float lichen = linearStep(0.2, 0.21, mottle.r + 0.6 * mottle.g + 0.3 * mottle.b + 0.2 * grain.a);
  albedo *= 1.0 + step(0.0, wear.w) * lichen * LICHEN_TINT;
}

// Turf or snow lies on what faces up and on ledges, with a ragged rim, and gathers at a rock's foot.
// The water leaves a wet line.
void capBoulder(vec3 point, vec3 foot, vec4 instance, vec3 facetNormal, vec4 traits, vec4 cap, vec4 wear, vec4 mottle,
                float ledge, inout vec3 albedo, inout vec3 surfaceNormal, out vec2 paleness) {
  float above = point.y - waterLevel;
  float isSnow = step(0.6, cap.b);
  float fromEdge = 1.0 - max(wear.x, max(wear.y, wear.z));
  float within = min(5.0 * fromEdge, 0.16) + 0.5 * mottle.a + 0.3 * mottle.b;
  // Moss on a boulder grows in cushions, where turf on a crag is one sheet.
  within += (1.0 - isSnow) * step(instance[SCALE], SMALLEST_CRAG) * (0.9 * mottle.a + 0.7 * mottle.b - 0.12);
  float onLedge = ledge * (0.96 - 0.2 * isSnow + 1.2 * mottle.g + 0.4 * mottle.b);
  float lying = max(facetNormal.y + within + 0.1 * mottle.g, onLedge);
  // Only a boulder's origin lies at the ground.
  float drift = instance[SCALE] < SMALLEST_CRAG ? 1.6 - (point.y - foot.y) / instance[SCALE] + 0.5 * mottle.r : 0.0;
  float damp = min(3.5 - 4.0 * traits[OPENNESS], 1.02) + 0.9 * mottle.r + 0.5 * mottle.b + 0.3 * min(cap.a, 0.6);
  lying = max(lying + 0.3 * cap.a, mix(damp, drift, isSnow));
  float covered = linearStep(1.27, 1.275, lying) * step(MOSS_FROM, above);
  // It is thick enough to shade the rock at its rim.
  albedo *= 1.0 - 0.25 * linearStep(1.23, 1.27, lying);
  albedo = mix(albedo, cap.rgb * (1.0 + (1.3 * mottle.b + 0.7 * mottle.a - 0.15) * (1.0 - cap.b)), covered);
  paleness = vec2(1.0 - covered, covered * isSnow);
  surfaceNormal = normalize(surfaceNormal + vec3(0.0, 2.0 * paleness.y, 0.0));
  albedo *= 0.8 + 0.2 * smoothstep(0.1, 0.16, above);
}

// A boulder is darkest at its foot, and a pebble is too small for ink.
void polishBoulder(vec4 traits, vec4 instance, vec2 paleness, out float openness, out float gloss, out float outline) {
  openness = clamp(traits[OPENNESS] + paleness.y, 0.5, 1.0);
  gloss = 0.05;
  outline = min(1.0, instance[SCALE]);
}

// The shadow's lookup stands off the rock, further where the maps are coarser.
void offsetBoulderShadow(vec3 point, vec3 facetNormal, vec4 instance, out vec3 shadowPoint, out float farShade) {
  shadowPoint = point + (0.25 + 0.004 * instance[DISTANCE]) * normalize(facetNormal);
  farShade = 1.0;
}
