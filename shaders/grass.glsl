// Cells of the tuft atlas.
const float GRASS = 0.0;
const float FLOWERS = 1.0;
const float REEDS = 2.0;
const float FERN = 3.0;
// A grass tuft's width at its foot, against that at its top.
const float TUFT_FOOT = 0.58;

// A tuft's `position` is its spot in the patch and, in y, its rank: the higher that is, the sooner distance drops it.
// `meadowFrame` is the window's corner, its scale, and the height that it counts from.
void readMeadow(vec3 position, vec4 world3, vec4 meadowFrame, sampler2D meadowHeight, sampler2D meadowRelief, sampler2D meadowCover, sampler2D noise, vec3 bands, out vec3 foot, out vec3 luck, out vec4 relief, out vec4 shares, out vec4 broad, out vec4 fine) {
  vec2 spot = world3.xz + position.xz;
  luck = dice(ivec3(ivec2(world3.xz) & 8191, int(position.y * 4096.0)));
  spot += 0.5 * (luck.xy - 0.5);
  vec2 at = (spot - meadowFrame.xy) * meadowFrame.z;
  foot = vec3(spot.x, textureLod(meadowHeight, at, 0.0).r + meadowFrame.w, spot.y);
  relief = textureLod(meadowRelief, at, 0.0);
  broad = textureLod(noise, patternAt(spot, BROAD_TURNS), 0.0);
  fine = textureLod(noise, patternAt(spot, FINE_TURNS), 0.0);
  shares = coverShares(textureLod(meadowCover, at, 0.0), broad, fine, bands);
}

// Gives a cell of the atlas, a width and a height. `meadow` is the grass's height and the share that is in flower.
void chooseTuft(vec3 foot, vec3 eye, vec3 luck, vec4 relief, vec4 shares, vec4 broad, vec4 fine, vec2 water, vec2 meadow, out vec3 tuft) {
  float above = foot.y - water.x;
  float fertile = step(max(shares.x, max(shares.z, shares.w)), 0.05 + 0.6 * luck.y) * step(0.12, above);
  float tall = (0.36 + 0.47 * smoothstep(0.35, 0.72, 0.5 * broad.b + 0.5 * fine.g)) * (0.75 + 0.5 * luck.x) * (1.0 - 0.2 * shares.y);
  tuft = vec3(GRASS, min(0.45 + tall, 1.0), tall * fertile);
  float drift = smoothstep(0.78 - 0.4 * meadow.y, 0.95 - 0.4 * meadow.y, 0.75 * broad.a + 0.25 * fine.g) * (1.0 - shares.y);
  if (luck.z < (0.45 * drift + 0.004) * min(4.0 * meadow.y, 1.0)) tuft = vec3(FLOWERS, 0.7, (0.5 + 0.35 * tall) * fertile);
  if (1.0 - luck.z < 0.3 * shares.y * smoothstep(0.45, 0.62, broad.b)) tuft = vec3(FERN, 1.3, (0.7 + 0.4 * luck.x) * fertile);
  float marsh = smoothstep(0.6, 0.68, 0.8 * broad.a + 0.2 * fine.g) * step(-0.22, above) * step(above, 0.2) * (1.0 - shares.z);
  if (luck.z < 0.4 * marsh) tuft = vec3(REEDS, 0.9, 1.0 + 0.7 * luck.x);
  // A diver sees only weed, where the lake bed is dark with it.
  if (eye.y < water.x) tuft = vec3(GRASS, 0.8, step(luck.z, 0.5 * weedAt(broad, fine, -above)) * min(0.6 + 1.1 * luck.x, -0.7 * above));
  tuft.z *= meadow.x;
}

// Billboard clumps that sway (Pelzer, GPU Gems; Whatley, GPU Gems 2). `grassRanges` is where they start to thin, and where they end.
void spreadTuft(vec3 position, vec2 uv, vec3 foot, vec3 luck, vec3 tuft, vec4 relief, vec3 eye, vec2 grassRanges, vec2 wind, vec2 windDrift, float seconds, float pixelAngle, sampler2D noise, out vec3 local, out vec4 tuftUv, out float gust) {
  vec3 toEye = eye - foot;
  float away = length(toEye);
  float last = min(grassRanges.x * inversesqrt(position.y), grassRanges.y);
  float height = tuft.z * fadeOut(0.62 * last, last, away);
  // Fewer tufts hide the same ground by growing wider.
  float width = tuft.y * min(height * 6.0, 1.0) * (tuft.x == GRASS ? clamp(0.75 * away / grassRanges.x + 0.4, 1.0, 3.0) : 1.0);
  float flatAway = length(toEye.xz) + 1e-3;
  vec2 toward = toEye.xz / flatAway;

  gust = gustAt(foot.xz, windDrift, noise, 0.0) * min(length(wind), 1.0);
  vec2 bend = wind * (0.08 + 0.42 * gust + 0.07 * oscillate(seconds, 0.73, luck.y)) + 0.4 * (luck.xy - 0.5);
  // Grass parts round the player, and leans back from an eye above it so that it is never seen edge on.
  bend -= toward * (0.9 * fadeOut(0.3, 1.3, flatAway) + 0.7 * rise(0.35, 1.0, toEye.y / away));
  vec3 stalk = normalize(vec3(bend.x, 1.0, bend.y));
  // Its foot follows the slope, and is turned a little from the eye, so that tufts do not line up in rows.
  vec2 side = vec2(-toward.y, toward.x) + toward * (0.9 * luck.x - 0.45);
  vec3 normal = reliefNormal(relief);
  // The pictures are narrow at the foot, and so is the card.
  float across = (uv.x - 0.5) * mix(TUFT_FOOT, 1.0, tuft.x == GRASS ? uv.y : 1.0);
  local = foot + vec3(side.x, -dot(side, normal.xz) / normal.y, side.y) * (width * across) + stalk * (height * uv.y) - vec3(0.0, 0.03, 0.0);
  // The mipmap goes by the width alone. A squat tuft would otherwise blur its blades into a lump.
  float level = min(log2(max(away * pixelAngle * TUFT_TEXELS / (width + 1e-3), 1.0)), 5.0);
  tuftUv = vec4((tuft.x + 0.5 + (luck.y > 0.5 ? across : -across)) / 4.0, 0.99 * uv.y, tuftContrast(away, grassRanges.y), level);
}

void tintTuft(vec3 foot, vec3 place, vec3 luck, vec3 tuft, vec4 tuftUv, float gust, vec4 relief, vec4 shares, vec4 broad, vec4 fine, vec3 bands, vec2 water, float treeLine, vec3 grassColour, vec3 lushColour, vec3 uplandColour, vec3 forestColour, vec3 flowerColour, out vec3 albedo, out vec3 petal, out vec3 surfaceNormal, out float openness, out vec3 shadowPlace, out float farShade) {
  albedo = meadowColour(relief.a, (foot.y - water.x) / treeLine, shares.y, broad, fine, bands, grassColour, lushColour, uplandColour, forestColour);
  if (tuft.x > FLOWERS) albedo = mix(albedo, lushColour, 0.6) * (0.62 + 0.28 * luck.y + 0.26 * tuftUv.y);
  vec3 tip = vec3(1.2, 1.1, 1.0) + gust * vec3(0.16, 0.12, 0.26) + vec3(0.3, 0.14, 0.0) * (luck.y - 0.5);
  albedo *= mix(vec3(1.0), mix(ROOT_SHADE, tip, tuftUv.y * (0.75 + 0.35 * min(tuft.z, 1.0))), tuftUv.z);
  float hue = broad.g + 0.25 * (luck.x - 0.5);
  petal = tuft.x == REEDS ? vec3(0.45, 0.3, 0.2) : hue < 0.42 ? vec3(1.0, 0.84, 0.2) : hue < 0.53 ? vec3(1.0, 0.98, 0.94) : flowerColour;
  surfaceNormal = reliefNormal(relief);
  openness = groundOpenness(relief, shares);
  shadowPlace = mix(foot, place, 0.7) + vec3(0.0, 0.05, 0.0);
  farShade = 1.0 - FOREST_SHADE * shares.y;
}

// Petals face every way, so they skip the ramp. Haze takes contrast from the blades, as it does from all else.
void veilTuft(vec3 ambient, vec3 direct, vec4 haze, inout vec3 petal, inout vec3 lit, inout vec4 tuftUv) {
  petal = mix(petal * (0.08 + 0.9 * ambient + direct), haze.rgb, haze.a);
  lit = mix(lit, haze.rgb, haze.a);
  tuftUv.z *= 1.0 - haze.a;
}

void paintTuft(vec4 tuftUv, vec3 petal, vec3 lit, float inking, sampler2D tufts, out vec4 colour) {
  vec4 texel = textureLod(tufts, tuftUv.xy, wholeLevel(tuftUv.w));
  if (texel.a < 0.45) discard;
  vec2 blade = texel.rg / max(texel.a, 0.1);
  colour = vec4(mix(lit, petal, blade.y) * (1.0 + 0.7 * tuftUv.z * (blade.x - 0.72)), 1.0 - inking);
}
