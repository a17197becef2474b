// The ground under water.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// The refraction shows every bed under its own water, whichever has the mirror.
void floodBed(out float waterLevel) {
  waterLevel = bedLevel;
}

// A tarn's vertices bring their level along.
void floodTarnBed(vec2 basin, out float waterLevel) {
  waterLevel = basin.x;
}

// How far a tarn's bed has turned from the shingle of its shore to dark peat.
float peatAt(float depth, vec4 fine) {
  return linearStep(0.2, 1.3, depth + 1.6 * (fine.r - 0.5));
}

// The ground under water: sand and weed, or in a tarn shingle and peat. It is open to the light and has no ink.
void paintBed(vec3 point, vec4 broadNoise, vec4 fineNoise, out vec3 albedo, out float openness, out float farShade,
              out float outline) {
  float weed = weedAt(broadNoise, fineNoise, waterLevel - point.y);
  albedo = mix(0.8 * sandColour, forestColour, 0.5 * weed) * (0.85 + 0.3 * fineNoise.b);
  vec3 shingle = SHINGLE_SHADE * mix(rockColour, trailColour, SHINGLE_EARTH);
  vec3 tarnBed = mix(shingle, 0.6 * albedo * sandColour, peatAt(waterLevel - point.y, fineNoise));
  albedo = isTarn(waterLevel, seaLevel) ? tarnBed : albedo;
  openness = farShade = 1.0;
  outline = 0.0;
}

// Marks a tarn's shingle as a stream's bed, for `paintStones`.
void paintTarnBed(vec3 point, vec4 fineNoise, out vec2 wayShares, out vec4 cover) {
  wayShares = vec2(0.0, 1.0 - peatAt(waterLevel - point.y, fineNoise));
  cover = vec4(0.0);
}

// Nets of sunlight, from two patterns that drift across each other. They need a little depth to come into focus.
void addCaustics(vec3 point, float eyeDistance, inout vec3 albedo) {
  float level = patternLevel(eyeDistance * pixelAngle, 8.0);
  float net = textureLod(ripples, point.xz / 8.0 + fract(seconds * vec2(0.013, 0.008)), level).b;
  net *= 0.4 + textureLod(ripples, point.zx / 12.8 - fract(seconds * vec2(0.009, 0.011)), level).b;
  albedo *= 1.0 + 1.3 * caustics * net * net * linearStep(0.05, 0.5, waterLevel - point.y);
}
