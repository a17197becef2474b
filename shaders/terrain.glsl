// Fine grain fades out between these distances, in metres, before the far material takes over.
const vec2 DETAIL_FADE = vec2(45.0, 125.0);

// Facets start to grow where a pixel covers more than this, in metres.
const float FINEST_FACET_TEXEL = 0.0085;
// A texel of the facet pattern with no tilt, a middling tone and no crack.
const vec4 FLAT_FACET = vec4(0.5, 0.5, 0.5, 0.95);

// `tile` holds the tile's sample spacing, its level, and the first vertex of its skirt's foot.
void hangSkirt(vec3 position, vec4 tile, float skirtDrop, out vec3 local) {
  local = position - vec3(0.0, skirtDrop * step(tile.z, float(gl_VertexID)), 0.0);
}

// Samples lie at the centres of texels.
void mapTile(vec3 position, vec3 place, vec3 eye, float pixelAngle, vec4 tile, out vec4 tileUv, out float facetSize) {
  tileUv = vec4((position.xz / tile.x + 0.5) / (TILE_CELLS + 1.0), patternAt(place.xz, BROAD_TURNS));
  facetSize = 0.5 * log2(1e-3 + distance(place, eye) * pixelAngle / FINEST_FACET_TEXEL);
}

// `footprint` is the metres that a pixel covers here.
void readGround(vec3 place, vec4 tileUv, vec3 eye, float pixelAngle, sampler2D tileRelief, sampler2D noise, out vec4 relief, out vec4 broad, out float away, out float footprint, out vec3 surfaceNormal) {
  relief = textureLod(tileRelief, tileUv.xy, 0.0);
  broad = texture(noise, tileUv.zw);
  away = distance(place, eye);
  footprint = away * pixelAngle;
  surfaceNormal = reliefNormal(relief);
}

void readDetail(vec3 place, float away, sampler2D noise, out vec4 fine) {
  fine = mix(texture(noise, patternAt(place.xz, FINE_TURNS)), vec4(0.5), rise(DETAIL_FADE.x, DETAIL_FADE.y, away));
}

void skipDetail(float away, out vec4 fine) {
  fine = vec4(0.5);
}

void weighCover(vec4 tileUv, sampler2D tileCover, vec4 broad, vec4 fine, vec3 bands, out vec4 shares) {
  shares = coverShares(textureLod(tileCover, tileUv.xy, 0.0), broad, fine, bands);
}

void paintMeadow(vec3 place, vec4 relief, vec4 shares, vec4 broad, vec4 fine, vec3 bands, vec2 water, float treeLine, vec3 grassColour, vec3 lushColour, vec3 uplandColour, vec3 forestColour, out vec3 albedo, out float openness, out float farShade) {
  albedo = meadowColour(relief.a, (place.y - water.x) / treeLine, shares.y, broad, fine, bands, grassColour, lushColour, uplandColour, forestColour);
  openness = groundOpenness(relief, shares);
  farShade = 1.0 - FOREST_SHADE * shares.y;
}

// Where the last trees shrink away, the ground takes on their colour and the lumps of their crowns.
void paintCanopy(vec3 place, float away, vec4 shares, vec4 broad, float facetSize, vec2 water, float treeLine, vec4 treeRanges, vec3 lowCanopyColour, vec3 highCanopyColour, sampler2D noise, inout vec3 albedo, inout vec3 surfaceNormal, inout float farShade) {
  float canopy = shares.y * rise(0.55 * treeRanges.z, 0.9 * treeRanges.z, away);
  // Crowns stand upright, so on a hillside their pattern is laid as on a wall.
  vec2 at = ontoPlane(facetPlane(surfaceNormal * vec3(3.0, 1.0, 3.0)), place) / 512.0;
  vec4 crown = vec4(0.0);
  if (canopy > 0.0) crown = textureLod(noise, at, wholeLevel(2.0 * facetSize + log2(0.4 * FINEST_FACET_TEXEL))) - 0.5;
  vec3 leaves = mix(lowCanopyColour, highCanopyColour, rise(0.0, 0.45, (place.y - water.x) / treeLine + 0.7 * (broad.g - 0.5) - crown.a));
  albedo = mix(albedo, leaves * (0.86 + crown.b * vec3(1.0, 0.55, 0.15)), canopy);
  surfaceNormal.xz += canopy * vec2(1.2, -0.6) * crown.b;
  farShade += 0.75 * FOREST_SHADE * canopy;
}

// Sand, then rock, then snow, each over the last.
void paintBands(vec3 place, vec4 shares, vec4 broad, vec4 fine, vec3 bands, float facetSize, vec3 sandColour, vec3 rockColour, vec3 strataColour, vec3 snowColour, sampler2D facets, sampler2D noise, inout vec3 albedo, inout vec3 surfaceNormal, out float outline) {
  // Facets grow with distance, in sizes a factor of four apart, so some are always plain to see.
  float size = clamp(facetSize, 0.0, 5.99);
  float perMetre = 0.5 / float(1 << (2 * int(size)));
  float level = wholeLevel(2.0 * fract(size));
  vec2 plane = facetPlane(surfaceNormal + 0.3 * (broad.rga - 0.5));
  vec2 at = ontoPlane(plane, place) * perMetre;
  // Each size fades in and out, so the change to the next draws no ring.
  vec2 weights = min(vec2(1.4 - 1.4 * fract(size), 3.0 * fract(size)), 1.0);
  vec4 facet = vec4(0.0);
  vec4 strata = vec4(0.5);
  if (shares.z > 0.0) {
    facet = (textureLod(facets, at, level) - FLAT_FACET) * weights.x + (textureLod(facets, 0.25 * at, 0.0) - FLAT_FACET) * weights.y;
    // Beds of rock dip and fold, and step where a facet breaks them.
    strata = textureLod(noise, vec2(place.y * (1.0 / 620.0) + 0.022 * broad.g + 0.001 * (size + 1.0) * facet.z, 0.37) + patternAt(place.xz, vec2(1.0, 2.0)), level + 2.0 * floor(size) - 8.0);
  }
  vec3 rock = mix(rockColour, strataColour, bands.z * (0.75 * rise(0.5, 0.54, strata.r) + 0.5 * rise(0.58, 0.62, strata.b)));

  albedo = mix(albedo, sandColour * (1.0 - 0.05 * min(size, 4.0) + 0.14 * bands.z * (broad.b + fine.r - 1.0)), shares.x);
  albedo = mix(albedo, rock * (1.0 + bands.z * (1.15 - 0.14 * size) * (0.1 * facet.z + (0.5 * facet.y + 0.3 * facet.x) * (1.0 - 0.7 * plane.y) + 0.22 * facet.w)), shares.z);
  albedo = mix(albedo, snowColour * (1.0 - bands.z * rise(0.5, 0.56, broad.b) * vec3(0.08, 0.05, 0.01)), shares.w);
  // A little roughness keeps the borders between flat tones from being smooth curves.
  surfaceNormal += bands.z * (fromPlane(plane, facet.xy) * ((1.6 - 0.8 * plane.y) * shares.z * (1.0 - 0.8 * shares.w)) + 0.2 * (1.0 - shares.z) * vec3(0.4 * fine.a + broad.b - 0.7, 0.0, 0.4 * fine.r + broad.a - 0.7));
  surfaceNormal = normalize(surfaceNormal);
  outline = 1.0 - 0.7 * shares.w;
}

// Grain, specks of litter and gravel, wind-blown snow, and the wet margin of the water.
void paintUnderfoot(vec3 place, float away, vec4 shares, vec4 fine, vec3 bands, vec2 water, vec2 grassRanges, sampler2D noise, inout vec3 albedo, out vec3 shadowPlace, out float gloss) {
  vec4 grit = mix(texture(noise, patternAt(place.xz, GRIT_TURNS)), vec4(0.5), rise(8.0, 30.0, away));
  float specks = rise(0.72, 0.74, grit.b + 0.4 * (fine.a - 0.5));
  albedo *= 1.0 + bands.z * (1.0 - 0.7 * max(shares.z, shares.w)) * (0.16 * (grit.b - 0.5) + 0.06 * (fine.b - 0.5) - 0.2 * specks);
  float tide = water.x - place.y + 0.2 * (fine.g - 0.5);
  float litter = shares.y * rise(0.52, 0.56, 0.5 * fine.r + 0.5 * grit.a);
  albedo *= 1.0 + bands.z * (litter * vec3(0.3, -0.08, -0.05) - shares.w * rise(0.52, 0.55, 0.8 * fine.r + 0.2 * grit.r) * vec3(0.13, 0.09, 0.03));
  albedo *= mix(vec3(1.0), ROOT_SHADE, tuftContrast(away, grassRanges.y + 1e-3) * (1.0 - max(shares.x, max(shares.z, shares.w))));
  albedo *= 1.0 - 0.11 * (rise(-0.13, -0.1, tide) + rise(-0.3, -0.26, tide));
  shadowPlace = place;
  gloss = 0.12 + 0.3 * shares.w;
}

void shadeByForest(float farShade, inout float sunlit) {
  sunlit *= farShade;
}

// `debugView` counts the options of debug.view: wireframe, levels, normals, slope and cover.
void showDebugView(float debugView, vec4 tile, vec3 surfaceNormal, vec4 shares, out vec4 colour) {
  float up = surfaceNormal.y;
  // The cosine of 50°, above which the player slides.
  const float WALKABLE = 0.643;
  vec3 shown = (0.55 + 0.45 * cos(TAU * (tile.y / 7.0 + vec3(0.0, 0.33, 0.67)))) * (debugView == 1.0 ? 0.45 : 0.5 + 0.5 * up);
  if (debugView == 3.0) shown = 0.5 + 0.5 * surfaceNormal;
  if (debugView == 4.0) shown = up < WALKABLE ? vec3(0.85, 0.1, 0.15) : mix(vec3(1.0, 0.8, 0.1), vec3(0.1, 0.4, 0.8), rise(WALKABLE, 1.0, up));
  if (debugView == 5.0) shown = mix(mix(mix(mix(vec3(0.5, 0.9, 0.2), vec3(0.0, 0.35, 0.1), shares.y), vec3(1.0, 0.85, 0.3), shares.x), vec3(0.45), shares.z), vec3(1.0), shares.w);
  colour = vec4(shown, 1.0);
}

// The ground under water: sand and weed, with nets of sunlight that fade with depth.
void paintBed(vec3 place, vec4 broad, vec4 fine, vec2 water, float footprint, vec3 sandColour, vec3 forestColour, sampler2D ripples, float seconds, float caustics, out vec3 albedo, out float openness, out vec3 shadowPlace, out float farShade, out float outline) {
  float depth = water.x - place.y;
  float weed = weedAt(broad, fine, depth);
  albedo = mix(0.8 * sandColour, forestColour, 0.5 * weed) * (0.85 + 0.3 * fine.b);
  float level = patternLevel(footprint, 8.0);
  float net = textureLod(ripples, place.xz / 8.0 + fract(seconds * vec2(0.013, 0.008)), level).b;
  net *= 0.4 + textureLod(ripples, place.zx / 12.8 - fract(seconds * vec2(0.009, 0.011)), level).b;
  albedo *= 1.0 + 1.3 * caustics * net * net * rise(0.05, 0.5, depth);
  openness = 1.0;
  shadowPlace = place;
  farShade = 1.0;
  outline = 0.0;
}
