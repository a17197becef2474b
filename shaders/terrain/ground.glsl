// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Fine grain and grit fade out between these distances, before the far material takes over.
const vec2 DETAIL_FADE = vec2(70.0, 150.0);
const vec2 GRIT_FADE = vec2(8.0, 30.0);
// Facets start to grow where a pixel covers more than this.
const float FINEST_FACET_TEXEL = 0.0085;
// The length that one repeat of the painted crowns covers.
const float CANOPY_PERIOD = 512.0;
// Land counts as shore up to this height above the sea.
const float SHORE_HEIGHT = 6.0;

// A skirt round each tile hides the cracks between levels of detail.
void hangSkirt(vec3 position, out vec3 localPoint) {
  localPoint = position - vec3(0.0, skirtDrop * step(skirtStart, float(gl_VertexID)), 0.0);
}

// Coordinates in the tile's textures, whose samples lie at the centres of texels, and in the broad noise.
// `facetSize` counts how many times rock's facets have grown fourfold with distance.
void mapTile(vec3 position, vec3 point, out vec4 tileUv, out float facetSize) {
  tileUv = vec4((position.xz / tileSpacing + 0.5) / (TILE_CELLS + 1.0), patternAt(point.xz, BROAD_TURNS));
  facetSize = 0.5 * log2(1e-3 + distance(point, eye) * pixelAngle / FINEST_FACET_TEXEL);
}

// The tile's textures keep its normals at full resolution, however few triangles it has.
void readGround(vec3 point, vec4 tileUv, out vec3 foot, out vec4 relief, out vec4 broadNoise, out float eyeDistance,
                out vec3 surfaceNormal) {
  foot = point;
  relief = textureLod(tileRelief, tileUv.xy, 0.0);
  broadNoise = texture(noise, tileUv.zw);
  eyeDistance = distance(point, eye);
  surfaceNormal = reliefNormal(relief);
}

// Sand, forest, rock and snow, each crossing 0.5 at its border, and the habitats' floors.
void readChannels(vec4 tileUv, out vec4 channels, out vec4 floors) {
  floors = textureLod(tileFloor, tileUv.xy, 0.0);
  channels = textureLod(tileCover, tileUv.xy, 0.0);
}

// Mottling, which fades to its mean with distance.
void readDetail(vec3 point, float eyeDistance, out vec4 fineNoise) {
  float faded = linearStep(DETAIL_FADE.x, DETAIL_FADE.y, eyeDistance);
  // Ground is seen at a slant, for which the usual choice of mipmap would blur it to nothing.
  float level = patternLevel(1.6 * eyeDistance * pixelAngle, ANCHOR_STEP / length(FINE_TURNS));
  fineNoise = mix(textureLod(noise, patternAt(point.xz, FINE_TURNS), level), vec4(0.5), faded);
}

// Too far for mottling.
void skipDetail(out vec4 fineNoise) {
  fineNoise = vec4(0.5);
}

// Where the last trees shrink away, the ground takes on their colour and the lumps of their crowns.
void paintCanopy(vec3 point, float eyeDistance, vec4 cover, vec4 broadNoise, float facetSize, inout vec3 albedo,
                 inout vec3 surfaceNormal, inout float farShade) {
  float canopy = cover[FOREST] * linearStep(0.55 * treeRange, 0.9 * treeRange, eyeDistance);
  // Crowns stand upright, so on a hillside their pattern is laid as on a wall.
  vec2 at = ontoPlane(facetPlane(surfaceNormal * vec3(3.0, 1.0, 3.0)), point) / CANOPY_PERIOD;
  vec4 crown = vec4(0.0);
  if (canopy > 0.0) crown = textureLod(noise, at, wholeLevel(2.0 * facetSize + log2(0.4 * FINEST_FACET_TEXEL))) - 0.5;
  float altitude = (point.y - seaLevel) / treeLine + 0.7 * (broadNoise.g - 0.5) - crown.a;
  vec3 tone = mix(lowCanopyColour, highCanopyColour, linearStep(0.0, 0.45, altitude));
  albedo = mix(albedo, tone * (0.86 + crown.b * vec3(1.0, 0.55, 0.15)), canopy);
  surfaceNormal.xz += canopy * vec2(1.2, -0.6) * crown.b;
  farShade += 0.75 * FOREST_SHADE * canopy;
}

// Sand lies over the meadow. A shore is darker far off, where its flat, sunlit ground would be a glaring line.
void paintSand(vec3 point, vec4 cover, vec4 broadNoise, vec4 fineNoise, float facetSize, inout vec3 albedo) {
  float tone = 1.0 - 0.05 * min(facetSize, 4.0) + 0.14 * colourNoise * (broadNoise.b + fineNoise.r - 1.0);
  float shore = max(cover[SAND], linearStep(SHORE_HEIGHT, 0.3 * SHORE_HEIGHT, point.y - seaLevel));
  // From above a shore is a broad beach rather than a line, and stays pale.
  float grazing = linearStep(0.1, 0.02, (eye.y - point.y) / distance(eye, point));
  float dimming = 0.17 * shore * grazing * clamp(facetSize - 1.3, 0.0, 2.0);
  albedo = mix(albedo, sandColour * tone, cover[SAND]) * (1.0 - dimming);
}

// Grain, specks of gravel, and the wet margin of the water.
void paintUnderfoot(vec3 point, float eyeDistance, vec4 cover, vec4 fineNoise, inout vec3 albedo, out float gloss) {
  vec4 grit = texture(noise, patternAt(point.xz, GRIT_TURNS));
  grit = mix(grit, vec4(0.5), linearStep(GRIT_FADE.x, GRIT_FADE.y, eyeDistance));
  float specks = linearStep(0.72, 0.74, grit.b + 0.4 * (fineNoise.a - 0.5));
  float grain = 0.16 * (grit.b - 0.5) + 0.06 * (fineNoise.b - 0.5) - 0.2 * specks;
  albedo *= 1.0 + colourNoise * (1.0 - 0.7 * max(cover[ROCK], cover[SNOW])) * grain;

  // Two wet bands, 0.06 and 0.14 m above the water. Wet ground is a deeper colour, where a shadow would be bluer.
  float depth = waterLevel - point.y + 0.1 * (fineNoise.g - 0.5);
  albedo *= 1.0 - vec3(0.05, 0.09, 0.16) * (linearStep(-0.07, -0.05, depth) + linearStep(-0.15, -0.13, depth));
  gloss = 0.12 + 0.3 * cover[SNOW];
}

// The land casts no shadow into the maps, so it needs no offset from itself.
void skipShadowOffset(vec3 point, out vec3 shadowPoint) {
  shadowPoint = point;
}

// Beyond the shadow maps, a forest shades its floor evenly.
void shadeByForest(float farShade, inout float sunlit) {
  sunlit *= farShade;
}
