// Billboard clumps that sway (Pelzer, GPU Gems; Whatley, GPU Gems 2). Sizes are in metres.
// Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Cells of the tuft atlas.
const float GRASS = 0.0;
const float FLOWERS = 1.0;
const float REEDS = 2.0;
const float FERN = 3.0;
const float TUFT_CELLS = 4.0;
// A grass tuft's width at its foot, against that at its top.
const float TUFT_FOOT = 0.58;
// Tufts are sunk this far, so that none shows a gap on uneven ground.
const float ROOT_DEPTH = 0.03;
const float COARSEST_TUFTS = 5.0;
const float TUFT_CUTOFF = 0.45;
// The mean brightness of the blades in the atlas.
const float MEAN_BLADE = 0.72;
const vec3 CATTAIL_COLOUR = vec3(0.45, 0.3, 0.2);
const vec3 BUTTERCUP_COLOUR = vec3(1.0, 0.84, 0.2);
const vec3 DAISY_COLOUR = vec3(1.0, 0.98, 0.94);

// Stands a tuft on the ground. Its `position` is its spot in the patch and, in y, its rank: the higher that is, the
// sooner distance drops it.
void plantTuft(vec3 position, vec4 world3, out vec3 foot, out vec3 random, out vec2 meadowUv) {
  random = hash3(ivec3(ivec2(world3.xz) & (int(ANCHOR_STEP) - 1), int(position.y * 4096.0)));
  vec2 spot = world3.xz + position.xz;
  spot += 0.5 * (random.xy - 0.5);
  meadowUv = (spot - meadowFrame.xy) * meadowFrame.z;
  foot = vec3(spot.x, textureLod(meadowHeight, meadowUv, 0.0).r + meadowFrame.w, spot.y);
}

// Reads what the terrain reads at the same spot. A tuft is lit as the ground beneath it is.
void readMeadow(vec3 foot, vec2 meadowUv, out vec4 relief, out vec4 channels, out vec4 broadNoise, out vec4 fineNoise,
                out vec3 surfaceNormal) {
  relief = textureLod(meadowRelief, meadowUv, 0.0);
  channels = textureLod(meadowCover, meadowUv, 0.0);
  broadNoise = textureLod(noise, patternAt(foot.xz, BROAD_TURNS), 0.0);
  fineNoise = textureLod(noise, patternAt(foot.xz, FINE_TURNS), 0.0);
  surfaceNormal = reliefNormal(relief);
}

// Chooses what grows here. `tuft` is a cell of the atlas, a width and a height.
void chooseTuft(vec3 foot, vec3 random, vec4 cover, vec4 broadNoise, vec4 fineNoise, out vec3 tuft) {
  float above = foot.y - waterLevel;
  float fertile = step(bareShare(cover), 0.05 + 0.6 * random.y) * step(0.12, above);
  float tall = 0.36 + 0.47 * smoothstep(0.35, 0.72, 0.5 * broadNoise.b + 0.5 * fineNoise.g);
  tall = tall * (0.75 + 0.5 * random.x) * (1.0 - 0.2 * cover[FOREST]);
  tuft = vec3(GRASS, min(0.45 + tall, 1.0), tall * fertile);

  // Flowers stand in drifts in the open, with a few strays between.
  float drift = smoothstep(0.78, 0.95, 0.75 * broadNoise.a + 0.25 * fineNoise.g + 0.4 * flowerShare);
  float flowers = (0.45 * drift * (1.0 - cover[FOREST]) + 0.004) * min(4.0 * flowerShare, 1.0);
  if (random.z < flowers) tuft = vec3(FLOWERS, 0.7, (0.5 + 0.35 * tall) * fertile);
  float ferns = 0.3 * cover[FOREST] * smoothstep(0.45, 0.62, broadNoise.b);
  if (1.0 - random.z < ferns) tuft = vec3(FERN, 1.3, (0.7 + 0.4 * random.x) * fertile);
  // Reeds stand within a hand's depth of the waterline.
  float marsh = smoothstep(0.6, 0.68, 0.8 * broadNoise.a + 0.2 * fineNoise.g) * step(-0.22, above) * step(above, 0.2);
  if (random.z < 0.4 * marsh * (1.0 - cover[ROCK])) tuft = vec3(REEDS, 0.9, 1.0 + 0.7 * random.x);
  // A diver sees only weed, where the lake bed is dark with it.
  float weed = step(random.z, 0.5 * weedAt(broadNoise, fineNoise, -above));
  if (eye.y < waterLevel) tuft = vec3(GRASS, 0.8, weed * min(0.6 + 1.1 * random.x, -0.7 * above));
  tuft.z *= grassHeight;
}

// Grass is trodden short beside a trail and ends at its edge. It is rank on a stream's banks, with reeds where the
// land is level, and none grows in the bed.
void trampleTuft(vec2 meadowUv, vec3 random, vec4 cover, vec4 broadNoise, vec4 fineNoise, vec3 surfaceNormal,
                 inout vec3 tuft) {
  vec2 ways = wayDistances(textureLod(meadowMarks, meadowUv, 0.0), 1.0, fineNoise);
  float bank = fadeOut(0.5, 2.6, ways.y) * step(0.0, ways.y);
  tuft.z *= (1.0 + 0.12 * bank) * step(0.2 * random.y, ways.y) * linearStep(-1.2, 0.6, ways.y);
  float marsh = smoothstep(0.53, 0.6, 0.5 * broadNoise.b + 0.5 * fineNoise.g) * step(0.955, surfaceNormal.y);
  bool isReedy = abs(ways.y - 0.1) < 0.55 && random.z < 0.4 * marsh * (1.0 - max(cover[ROCK], cover[SNOW]));
  if (isReedy && eye.y >= waterLevel) tuft = vec3(REEDS, 0.9, (0.9 + 0.6 * random.x) * grassHeight);

  // A card is wider than its root, so the tall kinds stand well back.
  float verge = tuft.x == GRASS ? 0.22 * random.y - 0.06 : 0.55;
  tuft.z *= step(verge, ways.x) * mix(0.45, 1.0, linearStep(0.0, 1.1, ways.x));
  tuft.y *= mix(0.7, 1.0, linearStep(0.0, 0.8, min(ways.x, ways.y)));
}

// A tuft shrinks away at the range that its rank allows. Fewer tufts hide the same ground by growing wider.
void thinTuft(vec3 position, vec3 foot, vec3 tuft, out vec2 tuftSize) {
  float eyeDistance = length(eye - foot);
  float last = min(denseGrassRange * inversesqrt(position.y), grassRange);
  float height = tuft.z * fadeOut(0.62 * last, last, eyeDistance);
  float widening = tuft.x == GRASS ? clamp(0.75 * eyeDistance / denseGrassRange + 0.4, 1.0, 3.0) : 1.0;
  tuftSize = vec2(tuft.y * min(height * 6.0, 1.0) * widening, height);
}

// The way that a tuft points. Gusts are a noise that the wind carries across the land.
void bendTuft(vec3 foot, vec3 random, out vec3 stalk, out float gust) {
  gust = smoothstep(0.42, 0.75, textureLod(noise, patternAt(foot.xz - windDrift, GUST_TURNS), 0.0).g);
  gust *= min(length(wind), 1.0);
  vec2 bend = wind * (0.08 + 0.42 * gust + 0.07 * oscillate(seconds, 0.73, random.y)) + 0.4 * (random.xy - 0.5);
  // Grass parts round the player, and leans back from an eye above it so that it is never seen edge on.
  vec3 toEye = eye - foot;
  float levelDistance = length(toEye.xz) + 1e-3;
  float parting = 0.9 * fadeOut(0.3, 1.3, levelDistance) + 0.7 * linearStep(0.35, 1.0, toEye.y / length(toEye));
  bend -= toEye.xz / levelDistance * parting;
  stalk = normalize(vec3(bend.x, 1.0, bend.y));
}

// How far a corner lies to the side, in widths. The pictures of grass are narrow at the foot, and so is its card.
float acrossTuft(vec2 corner, float cell) {
  return (corner.x - 0.5) * mix(TUFT_FOOT, 1.0, cell == GRASS ? corner.y : 1.0);
}

// Spreads a tuft's corners. Its foot follows the slope, and is turned a little from the eye, so that tufts do not line
// up in rows.
void spreadTuft(vec2 uv, vec3 foot, vec3 random, vec3 tuft, vec2 tuftSize, vec3 stalk, vec3 surfaceNormal,
                out vec3 localPoint) {
  vec2 toward = (eye - foot).xz / (distance(eye.xz, foot.xz) + 1e-3);
  vec2 side = vec2(-toward.y, toward.x) + toward * (0.9 * random.x - 0.45);
  vec3 alongGround = vec3(side.x, -dot(side, surfaceNormal.xz) / surfaceNormal.y, side.y);
  localPoint = foot + alongGround * (tuftSize.x * acrossTuft(uv, tuft.x)) + stalk * (tuftSize.y * uv.y);
  localPoint.y -= ROOT_DEPTH;
}

// `tuftUv` is a spot in the atlas, the contrast of the blades, and a mipmap level. Every other tuft is mirrored.
void mapTuft(vec2 uv, vec3 foot, vec3 random, vec3 tuft, vec2 tuftSize, out vec4 tuftUv) {
  float eyeDistance = length(eye - foot);
  float across = acrossTuft(uv, tuft.x);
  tuftUv.xy = vec2((tuft.x + 0.5 + (random.y > 0.5 ? across : -across)) / TUFT_CELLS, 0.99 * uv.y);
  tuftUv.z = tuftContrast(eyeDistance, grassRange);
  // The mipmap goes by the width alone. A squat tuft would otherwise blur its blades into a lump.
  tuftUv.w = min(log2(max(eyeDistance * pixelAngle * TUFT_TEXELS / (tuftSize.x + 1e-3), 1.0)), COARSEST_TUFTS);
}

// Blades are dark at the root and pale at the tip, palest in a gust. Reeds and ferns are a deeper green than grass.
void tintTuft(vec3 random, vec3 tuft, vec4 tuftUv, float gust, inout vec3 albedo) {
  if (tuft.x > FLOWERS) albedo = mix(albedo, lushColour, 0.6) * (0.62 + 0.28 * random.y + 0.26 * tuftUv.y);
  vec3 tip = vec3(1.2, 1.1, 1.0) + gust * vec3(0.16, 0.12, 0.26) + vec3(0.3, 0.14, 0.0) * (random.y - 0.5);
  albedo *= mix(vec3(1.0), mix(ROOT_SHADE, tip, tuftUv.y * (0.75 + 0.35 * min(tuft.z, 1.0))), tuftUv.z);
}

// Each drift of flowers has mostly one colour.
void tintPetals(vec3 random, vec3 tuft, vec4 broadNoise, out vec3 petal) {
  float hue = broadNoise.g + 0.25 * (random.x - 0.5);
  petal = tuft.x == REEDS ? CATTAIL_COLOUR : hue < 0.42 ? BUTTERCUP_COLOUR : hue < 0.53 ? DAISY_COLOUR : flowerColour;
}

// A tuft takes the shadow from a little nearer its foot, so that it agrees with the ground's.
void offsetTuftShadow(vec3 foot, vec3 point, out vec3 shadowPoint) {
  shadowPoint = mix(foot, point, 0.7) + vec3(0.0, 0.05, 0.0);
}

// Petals face every way, so they skip the ramp. Haze takes contrast from the blades, as it does from all else.
void hazeTuft(vec3 ambient, vec3 direct, vec4 haze, inout vec3 petal, inout vec3 lit, inout vec4 tuftUv) {
  petal = mix(petal * (0.08 + 0.9 * ambient + direct), haze.rgb, haze.a);
  lit = mix(lit, haze.rgb, haze.a);
  tuftUv.z *= 1.0 - haze.a;
}

// Cuts the blades and petals out of their card. They take no ink.
void paintTuft(vec4 tuftUv, vec3 petal, vec3 lit, out vec4 colour) {
  vec4 texel = textureLod(tufts, tuftUv.xy, wholeLevel(tuftUv.w));
  if (texel.a < TUFT_CUTOFF) discard;
  vec2 blade = texel.rg / max(texel.a, 0.1);
  colour = vec4(mix(lit, petal, blade.y) * (1.0 + 0.7 * tuftUv.z * (blade.x - MEAN_BLADE)), 1.0 - inking);
}
