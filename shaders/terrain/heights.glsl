// Bare heights at close range: rubble on the rock, and what the wind makes of the snow.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Each fades out between these distances.
const vec2 RUBBLE_FADE = vec2(14.0, 50.0);
const vec2 DRIFT_FADE = vec2(60.0, 140.0);
const vec2 RIDGE_FADE = vec2(8.0, 30.0);
const vec2 RUBBLE_TURNS = vec2(4800.0, 2000.0);
const float RUBBLE_PERIOD = ANCHOR_STEP / 5200.0;
// The crests of drifts lie about 5 m apart, and the ridges on them 0.35 m.
const vec2 DRIFT_TURNS = vec2(1650.0, 600.0);
const vec2 RIDGE_TURNS = vec2(20000.0, 12000.0);
const vec2 SPARKLE_TURNS = vec2(7001.0, -5003.0);
// Light that has passed through snow is this much bluer.
const vec3 LEE_TINT = vec3(0.72, 0.83, 0.98);
// Cushions of moss are the upland's colour times this.
const vec3 CUSHION_TINT = vec3(0.68, 0.72, 0.85);

// Where rock is level enough to hold them, loose stones lie between its slabs, and moss grows between the stones.
void strewRubble(vec3 point, float eyeDistance, vec4 relief, vec4 cover, vec4 broadNoise, vec4 fineNoise, vec4 facet,
                 inout vec3 albedo, inout vec3 surfaceNormal) {
  float steepness = length(2.0 * relief.xy - 1.0);
  float loose = 0.3 * fineNoise.r + 0.7 * broadNoise.b - 0.2 * facet.z - 2.0 * max(steepness - 0.56, 0.0);
  float share = cover[ROCK] * (1.0 - cover[SNOW]) * linearStep(RUBBLE_FADE.y, RUBBLE_FADE.x, eyeDistance) * colourNoise;
  if (share <= 0.0) return;
  float level = patternLevel(1.5 * eyeDistance * pixelAngle, RUBBLE_PERIOD);
  vec4 stone = textureLod(cobbles, patternAt(point.xz, RUBBLE_TURNS), level);
  float depth = linearStep(0.4, 0.52, loose);
  // The deeper the rubble, the lower the stones that show.
  share = min(1.4 * share, 1.0) * linearStep(0.0, 0.05, depth + stone.b - 1.0);
  // Clamping a dome's slopes cuts it into facets.
  vec2 tilt = clamp(14.0 * (stone.xy - 0.5), -0.6, 0.6);
  float isLarge = linearStep(0.37, 0.43, stone.a);
  float tone = mix(0.72 + 0.6 * stone.a, 0.7 + 0.36 * linearStep(0.5, 0.7, stone.a), isLarge) * (0.9 + 0.2 * stone.b);
  albedo *= mix(1.0, tone, share);
  float cushion = linearStep(0.61, 0.615, 0.5 * (fineNoise.a + broadNoise.r) + 0.16 * fineNoise.b - 0.07 * stone.a);
  albedo = mix(albedo, uplandColour * CUSHION_TINT * (0.8 + 0.3 * stone.b), cushion * share * depth);
  tilt = patternAt(tilt, vec2(1.0, -1.0) * RUBBLE_TURNS) * (RUBBLE_PERIOD * (0.35 + isLarge) * (1.0 - cushion));
  surfaceNormal = normalize(mix(surfaceNormal, reliefNormal(relief) + vec3(tilt.x, 0.0, tilt.y), share));
}

// Drifts, and the ridges on them, climb gently to a sharp crest, and fall away in a blue lee. Crystals glint.
void driftSnow(vec3 point, float eyeDistance, vec4 cover, vec4 broadNoise, vec4 fineNoise, inout vec3 albedo,
               inout vec3 surfaceNormal) {
  vec2 phases = vec2(dot(point.xz, DRIFT_TURNS), dot(point.xz, RIDGE_TURNS)) / ANCHOR_STEP;
  phases = fract(phases + vec2(4.2, 9.0) * broadNoise.a + vec2(0.1, 0.55) * fineNoise.g);
  vec2 heights = clamp(vec2(5.0 * broadNoise.b - 1.65, 3.0 * fineNoise.r - 1.1), 0.0, 1.0) * cover[SNOW] * colourNoise;
  heights.x *= linearStep(DRIFT_FADE.y, DRIFT_FADE.x, eyeDistance);
  heights.y *= linearStep(RIDGE_FADE.y, RIDGE_FADE.x, eyeDistance);
  // A lee is steepest under its crest, and narrows to nothing where its drift runs out.
  vec2 lees = clamp(2.2 * (vec2(0.6, 0.9) * heights - phases), 0.0, 1.0) * min(phases * vec2(90.0, 8.0), 1.0);
  float lee = max(lees.x, 0.3 * lees.y);
  albedo *= mix(vec3(1.0 + 0.06 * heights.x * phases.x), LEE_TINT, lee);
  float lean = 0.3 * lee - 0.2 * heights.x * phases.x;
  surfaceNormal = normalize(surfaceNormal + normalize(vec3(DRIFT_TURNS.x, 0.0, DRIFT_TURNS.y)) * lean);
  if (heights.x + heights.y <= 0.0 || eyeDistance > RIDGE_FADE.x) return;
  float crystal = textureLod(noise, patternAt(point.xz, SPARKLE_TURNS), 0.0).b;
  albedo += 0.5 * cover[SNOW] * linearStep(0.82, 0.85, crystal) * (1.0 - eyeDistance / RIDGE_FADE.x);
}
