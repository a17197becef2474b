// Trails, and the stony beds of streams.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Stones fade to their mean colour between these distances.
const vec2 COBBLE_FADE = vec2(14.0, 55.0);
const vec2 COBBLE_TURNS = vec2(2150.0, -1430.0);
const float COBBLE_PERIOD = ANCHOR_STEP / 2582.0;

// Metres beyond the edges of the nearest trail and stony bed.
void readWays(vec4 tileUv, vec4 fineNoise, out vec2 ways) {
  ways = wayDistances(textureLod(tileMarks, tileUv.xy, 0.0), tileSpacing, fineNoise);
}

// How much of this pixel each covers. Far off, a trail stays a pixel wide and grows faint instead.
void weighWays(vec2 ways, float eyeDistance, out vec2 wayShares) {
  // The marks reach only so far, and a wider blur would tint all the land in the mirror's large pixels.
  float blur = min(0.025 + 0.8 * eyeDistance * pixelAngle, 0.75 * max(MARK_METRES, MARK_SAMPLES * tileSpacing));
  wayShares = clamp(0.5 - ways / (2.0 * blur), 0.0, 1.0);
}

// Grass yellows toward a trail, whose earth is palest where it is most trodden. It is grit over rock, and footprints
// in snow. A bed is shingle, under a rim of dark earth where the bank is steep.
void paintWays(vec2 ways, vec2 wayShares, vec4 cover, vec4 fineNoise, vec3 surfaceNormal, inout vec3 albedo) {
  vec3 earth = mix(trailColour, 1.15 * rockColour, 0.45 * cover[ROCK]);
  earth *= mix(vec3(1.0), vec3(0.9, 0.84, 0.74), cover[FOREST]);
  earth = mix(earth, snowColour * vec3(0.68, 0.78, 0.95), cover[SNOW]);
  float worn = mix(1.0, linearStep(0.47, 0.53, fineNoise.b), cover[SNOW]);
  albedo = mix(albedo, earth, 0.25 * linearStep(0.4, 0.0, ways.x) * (1.0 - cover[SNOW]));
  float trodden = linearStep(-0.16, -0.22, ways.x + 0.5 * (fineNoise.b - 0.5));
  albedo = mix(albedo, earth * (0.86 + 0.14 * trodden + 0.25 * (fineNoise.g - 0.5)), wayShares.x * worn);

  float bankHeight = 0.3 * linearStep(0.97, 0.88, surfaceNormal.y) * (1.0 - bareShare(cover));
  float undercut = linearStep(0.02, -0.02, ways.y - bankHeight * (2.6 * fineNoise.b - 0.3));
  albedo = mix(albedo, trailColour * vec3(0.44, 0.45, 0.4), undercut * linearStep(0.72, 0.8, surfaceNormal.y));
  // Rock stays rock, and is dark with spray.
  albedo *= 1.0 - 0.3 * cover[ROCK] * linearStep(2.5, 0.0, ways.y);
  vec3 shingle = SHINGLE_SHADE * mix(rockColour, trailColour, SHINGLE_EARTH);
  shingle = mix(shingle, 0.8 * strataColour, cover[SNOW]);
  albedo = mix(albedo, shingle, wayShares.y * linearStep(0.5, 0.7, surfaceNormal.y));
}

// Cobbles fill a bed. In a trail only the tops of a few break through, and grit lies between them.
void paintStones(vec3 point, float eyeDistance, vec2 wayShares, vec4 cover, vec4 fineNoise,
                 inout vec3 albedo, inout vec3 surfaceNormal) {
  float nearness = linearStep(COBBLE_FADE.y, COBBLE_FADE.x, eyeDistance) * (1.0 - cover[SNOW]);
  vec2 shares = wayShares * nearness * linearStep(0.5, 0.7, surfaceNormal.y);
  if (shares.x + shares.y <= 0.0) return;
  float level = patternLevel(2.0 * eyeDistance * pixelAngle, COBBLE_PERIOD);
  vec4 stone = textureLod(cobbles, patternAt(point.xz, COBBLE_TURNS), level);
  float buried = mix(1.3 + 2.4 * (0.5 - fineNoise.r) - 0.4 * cover[ROCK] - 0.4 * stone.b, 0.0, wayShares.y);
  float shown = linearStep(0.0, 0.08, stone.a - max(buried, 0.06));
  vec3 tone = mix(strataColour, mix(1.15 * rockColour, sandColour, step(0.8, stone.b)), stone.b);
  vec3 between = albedo * mix(1.0 + step(stone.a, 0.38) * stone.a * 0.7 * (stone.b - 0.45), 0.68, wayShares.y);
  float share = max(shares.x, shares.y);
  albedo = mix(albedo, mix(between, tone * (0.72 + 0.36 * stone.a), shown), share);
  vec2 tilt = (stone.xy - 0.5) * (share * (0.12 + 1.5 * shown));
  // The pattern is turned, so its slopes are turned back.
  tilt = patternAt(tilt, vec2(1.0, -1.0) * COBBLE_TURNS) * COBBLE_PERIOD;
  surfaceNormal = normalize(surfaceNormal + vec3(tilt.x, 0.0, tilt.y));
}
