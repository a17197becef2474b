// Billboard clumps that sway (Pelzer, GPU Gems; Whatley, GPU Gems 2). Sizes are in metres.
// Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Herbs are sunk by this share of their size, so that none shows a gap on uneven ground.
const float ROOT_DEPTH = 0.01;
const float TUSSOCK_GROWTH = 0.8;
const float COARSEST_HERBS = 4.0;
const float HERB_CUTOFF = 0.45;
// The mean brightness of the strokes in the atlas.
const float MEAN_STROKE = 0.66;
// Leaves with a colour of their own keep this share of the meadow's, which ties them to a world's palette.
const float MEADOW_IN_LEAVES = 0.25;

// A herb shrinks away at the range that its rank allows. Fewer herbs hide the same ground by growing wider, and the
// last few grow taller too, as they come to stand for a whole clump. None spreads over a trail.
void thinHerb(vec3 position, float eyeDistance, float herb, float size, vec2 ways, out vec2 cardSize) {
  float tussock = position.y * HERB_SPOTS / TUSSOCK_SPOTS;
  float last = tussock < 1.01 ? mix(tussockRange, 1.3 * grassRange, tussock * tussock)
                              : min(denseGrassRange * inversesqrt(position.y), grassRange);
  float left = fadeOut(0.62 * last, last, eyeDistance);
  float widest = min(herb < float(REEDS) ? 2.4 : 1.3, 1.0 + ways.x);
  vec2 growth = vec2(clamp(0.5 * eyeDistance / denseGrassRange + 0.4, 1.0, max(widest, 1.0)), 1.0);
  growth.y += 0.15 * (growth.x - 1.0);
  growth *= 1.0 + TUSSOCK_GROWTH * step(tussock, 1.01) * linearStep(0.4, 1.4, eyeDistance / grassRange);
  cardSize = size * growth * vec2(min(3.0 * left, 1.0), left);
}

// The way that a herb points. Gusts are a noise that the wind carries across the land.
void bendHerb(vec3 foot, vec3 random, vec4 form, out vec3 stalk, out float gust) {
  float supple = 1.0 - form[HERB_STIFFNESS];
  gust = smoothstep(0.42, 0.75, textureLod(noise, patternAt(foot.xz - windDrift, GUST_TURNS), 0.0).g);
  gust *= supple * min(length(wind), 1.0);
  vec2 bend = wind * supple * (0.08 + 0.36 * gust + 0.06 * oscillate(seconds, 0.73, random.y));
  bend += 0.34 * (random.xz - 0.5);
  // Herbs part round the player, and lean back from an eye above them so that they are never seen edge on.
  vec3 toEye = eye - foot;
  float levelDistance = length(toEye.xz) + 1e-3;
  float parting = 0.9 * fadeOut(0.3, 1.6, levelDistance) + 0.7 * linearStep(0.35, 1.0, toEye.y / length(toEye));
  bend -= toEye.xz / levelDistance * parting;
  stalk = normalize(vec3(bend.x, 1.0, bend.y));
}

// Spreads a card's corners round its drawing, whose square has them at `corner`. Its foot follows most of the slope,
// and is turned a little from the eye, so that herbs do not line up in rows. `sunward` is positive on its sunny side.
void spreadHerb(vec2 uv, vec3 foot, vec3 random, float herb, vec2 cardSize, vec3 stalk, vec3 surfaceNormal,
                out vec2 corner, out float sunward, out vec3 localPoint) {
  vec4 card = herbRow(herbKinds, herb, HERB_CARD_ROW);
  corner = vec2((uv.x - 0.5) * mix(card.x, card.y, uv.y), uv.y * card.z);
  vec2 toward = (eye - foot).xz / (distance(eye.xz, foot.xz) + 1e-3);
  vec2 side = vec2(-toward.y, toward.x) + toward * (0.7 * random.x - 0.35);
  sunward = 2.0 * corner.x * dot(side, normalize(light.xyz).xz);
  vec3 alongGround = vec3(side.x, -0.6 * dot(side, surfaceNormal.xz) / surfaceNormal.y, side.y);
  localPoint = foot + alongGround * (cardSize.x * corner.x) + stalk * (cardSize.y * (corner.y - ROOT_DEPTH));
}

// `herbUv` is a spot in the atlas, the contrast of the strokes, and a mipmap level. Every other herb is mirrored.
void mapHerb(vec2 corner, vec3 random, vec4 form, vec2 cardSize, float eyeDistance, out vec4 herbUv) {
  // The mipmap goes by the width alone. A squat tuft would otherwise blur its blades into a lump.
  herbUv.w = clamp(log2(0.75 * eyeDistance * pixelAngle * HERB_TEXELS / (cardSize.x + 1e-3)), 0.0, COARSEST_HERBS);
  herbUv.z = 0.4 + 0.6 * herbContrast(eyeDistance, grassRange);
  // Half a texel of that level keeps the neighbouring drawings out.
  float inset = 0.75 * exp2(herbUv.w) / HERB_TEXELS;
  vec2 within = clamp(vec2(0.5 + (random.z > 0.5 ? corner.x : -corner.x), corner.y), inset, 1.0 - inset);
  float row = floor((form[HERB_CELL] + 0.5) / HERB_COLUMNS);
  herbUv.xy = (within + vec2(form[HERB_CELL] - row * HERB_COLUMNS, row)) / vec2(HERB_COLUMNS, HERB_ROWS);
}

// A herb grows out of the ground's colour, in its own shade, and is pale at the tip, palest in a gust.
void tintHerb(vec2 uv, vec3 random, float herb, vec4 form, vec3 sward, float gust, float sunward,
              float eyeDistance, inout vec3 albedo, out vec3 petal) {
  vec4 own = herbRow(herbKinds, herb, HERB_LEAF_ROW);
  vec3 green = mix(sward, own.rgb, own.a * (1.0 - MEADOW_IN_LEAVES * (1.0 - form[HERB_STIFFNESS])));
  green *= 1.0 + vec3(0.26, 0.14, 0.0) * (random.x - 0.5);
  vec3 tip = green * (vec3(1.16, 1.1, 1.2) + gust * vec3(0.16, 0.12, 0.26) + sunward * vec3(0.3, 0.24, 0.15));
  float merged = linearStep(0.0, 1.4, eyeDistance / tussockRange);
  albedo = mix(albedo, tip, (1.0 - merged) * mix(0.3 * own.a, 1.0, uv.y));
  vec4 petals = herbRow(herbKinds, herb, HERB_PETAL_ROW);
  petal = mix(petals.rgb, flowerColour, petals.a) * (1.0 + vec3(0.14, 0.06, -0.06) * (random.y - 0.5));
  petal = mix(petal, albedo, 0.5 * merged + 0.25 * (1.0 - uv.y));
}

// A herb takes the shadow from a little nearer its foot, so that it agrees with the ground's.
void offsetHerbShadow(vec3 foot, vec3 point, out vec3 shadowPoint) {
  shadowPoint = mix(foot, point, 0.7) + vec3(0.0, 0.05, 0.0);
}

// Petals face every way, so they skip the ramp. Haze takes contrast from the strokes, as it does from all else.
void hazeHerb(float openness, vec3 ambient, vec3 direct, vec4 haze, inout vec3 petal, inout vec3 lit,
              inout vec4 herbUv) {
  vec3 shaded, sunlight;
  reflectLight(petal, openness, colourWash, ambient, direct, shaded, sunlight);
  petal = mix(shaded + 0.8 * sunlight, haze.rgb, haze.a);
  lit = mix(lit, haze.rgb, haze.a);
  herbUv.z *= 1.0 - haze.a;
}

// Cuts the leaves and petals out of their card. They take no ink.
void paintHerb(vec4 herbUv, vec3 petal, vec3 lit, out vec4 colour) {
  vec4 texel = textureLod(herbAtlas, herbUv.xy, wholeLevel(herbUv.w));
  if (texel.a < HERB_CUTOFF) discard;
  vec2 stroke = texel.rg / max(texel.a, 0.1);
  colour = vec4(mix(lit, petal, stroke.y) * (1.0 + 0.85 * herbUv.z * (stroke.x - MEAN_STROKE)), 1.0 - inking);
}
