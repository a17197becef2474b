// Which herb grows at a spot, and how large. The tables come from src/generate/herbs/herbs.ts. Sizes are in metres.
// Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Rows of the table of kinds.
const int HERB_FORM_ROW = 0;
const int HERB_CARD_ROW = 1;
const int HERB_LEAF_ROW = 2;
const int HERB_PETAL_ROW = 3;
// What the row of forms holds.
const int HERB_CELL = 0;
const int HERB_SIZE = 1;
const int HERB_BLOOMS = 2;
const int HERB_STIFFNESS = 3;

vec4 herbRow(sampler2D table, float herb, int row) {
  return texelFetch(table, ivec2(int(herb), row), 0);
}

// Stands a herb on the ground. Its `position` is its spot and, in y, its rank: the higher that is, the sooner distance
// drops it. Each patch shifts its spots (Cranley and Patterson), so sparse herbs form no lattice.
void plantHerb(vec3 position, vec4 world3, out vec3 foot, out vec3 random, out vec2 meadowUv) {
  vec2 patchCorner = world3.xz + HERB_PATCH * floor(position.xz / HERB_PATCH);
  ivec2 corner = ivec2(patchCorner) & (int(ANCHOR_STEP) - 1);
  random = hash3(ivec3(corner, int(position.y * 4096.0)));
  vec2 stray = (random.xy - 0.5) * min(0.3 * inversesqrt(position.y), 2.0);
  vec2 spot = patchCorner + HERB_PATCH * fract((position.xz + stray) / HERB_PATCH + hash3(ivec3(corner, -1)).xy);
  random = fract(random * 31.0);
  meadowUv = (spot - meadowFrame.xy) * meadowFrame.z;
  foot = vec3(spot.x, textureLod(meadowHeight, meadowUv, 0.0).r + meadowFrame.w, spot.y);
}

// Reads what the terrain reads at the same spot. A herb is lit as the ground beneath it is.
void readMeadow(vec3 foot, vec2 meadowUv, out vec4 relief, out vec4 channels, out vec4 floors, out vec4 broadNoise,
                out vec4 fineNoise, out vec2 ways, out vec3 surfaceNormal, out float eyeDistance) {
  relief = textureLod(meadowRelief, meadowUv, 0.0);
  channels = textureLod(meadowCover, meadowUv, 0.0);
  floors = textureLod(meadowFloor, meadowUv, 0.0);
  broadNoise = textureLod(noise, patternAt(foot.xz, BROAD_TURNS), 0.0);
  fineNoise = textureLod(noise, patternAt(foot.xz, FINE_TURNS), 0.0);
  ways = wayDistances(textureLod(meadowMarks, meadowUv, 0.0), 1.0, fineNoise);
  surfaceNormal = reliefNormal(relief);
  eyeDistance = distance(foot, eye);
}

// What grows at a spot must not change with the distance to it.
void ignoreRange(out float known) {
  known = 1.0;
}

// Where habitats meet, each herb belongs to one or the other by chance.
int habitatOf(vec4 cover, vec4 floors, float upland, float chance) {
  if (bareShare(cover) > 0.05 + 0.6 * chance) return STONY;
  for (int byte = BOG; byte >= 0; byte--) if (floors[byte] > chance) return byte;
  return cover[FOREST] > chance ? GLADE : upland > chance ? UPLAND : MEADOW;
}

// Picks the habitat, then its community, and then what that grows at this rank. Reeds stand within a hand's depth of
// still water, and on a stream's level banks. A diver sees only weed, where the bed is dark with it.
void chooseHerb(vec3 position, vec3 foot, vec3 random, vec4 cover, vec4 floors, vec3 patches, vec4 broadNoise,
                vec4 fineNoise, vec2 ways, vec3 surfaceNormal, out float herb) {
  float upland = linearStep(0.55, 0.85, (foot.y - seaLevel) / treeLine);
  int habitat = habitatOf(cover, floors, upland, 0.999 * random.z);
  float drift = patches.y - (habitat >= MEADOW ? 0.65 - flowerShare : 0.0);
  int sort = 2 + int(clamp(patches.z + 0.3 * (random.x - 0.5), 0.0, 2.0) + 0.5);
  int community = drift > random.y ? sort : int(patches.x > random.x);
  ivec2 cell = ivec2(int(position.y * HERB_SPOTS - 0.5), habitat * COMMUNITIES + community);
  int kind = int(255.0 * texelFetch(herbCommunities, cell, 0).r + 0.5);
  if (kind != NO_HERB && herbRow(herbKinds, float(kind), HERB_FORM_ROW)[HERB_BLOOMS] * random.x > 4.0 * flowerShare)
    kind = GRASS;

  float above = foot.y - waterLevel;
  if (above < 0.12 || cover[SNOW] > 0.2 || ways.y < 0.2 * random.y || surfaceNormal.y < 0.6) kind = NO_HERB;
  float marsh = smoothstep(0.6, 0.68, 0.8 * broadNoise.a + 0.2 * fineNoise.g) * step(abs(above), 0.2);
  marsh += patches.x * step(0.955, surfaceNormal.y) * step(abs(ways.y - 0.1), 0.55);
  if (random.z < 0.4 * marsh * (1.0 - max(cover[ROCK], cover[SNOW]))) kind = REEDS;
  if (eye.y < waterLevel) kind = random.z < 0.5 * weedAt(broadNoise, fineNoise, -above) ? GRASS : NO_HERB;
  herb = float(kind);
}

// Herbs are taller where it is moist, and in waves across a meadow. They are trodden short beside a trail and end at
// its edge. A card is wider than its root, so the large ones stand well back.
void sizeHerb(vec3 foot, vec3 random, vec4 relief, vec4 broadNoise, vec4 fineNoise, vec2 ways, vec2 meadowUv,
              inout float herb, out vec4 form, out float size) {
  size = herb == float(NO_HERB) || !isInWindow(meadowUv) ? 0.0 : grassHeight;
  herb *= sign(size);
  form = herbRow(herbKinds, herb, HERB_FORM_ROW);
  float vigour = 0.35 * broadNoise.b + 0.25 * fineNoise.g + 0.4 * broadNoise.r + 0.2 * (relief[MOISTURE] - 0.5);
  size *= form[HERB_SIZE] * (0.68 + 0.38 * linearStep(0.42, 0.62, vigour)) * (0.68 + 0.64 * random.y);
  size *= mix(0.5, 1.0, linearStep(0.1, 1.3, min(ways.x, 2.0 * ways.y + 0.7)));
  size *= step(0.45 * size * random.x, ways.x + 0.06);
  if (eye.y < waterLevel) size = min(2.0 * size, 0.7 * max(waterLevel - foot.y, 0.0));
}
