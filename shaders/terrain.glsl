// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// Fine grain and grit fade out between these distances, before the far material takes over.
const vec2 DETAIL_FADE = vec2(45.0, 125.0);
const vec2 GRIT_FADE = vec2(8.0, 30.0);
// Facets start to grow where a pixel covers more than this.
const float FINEST_FACET_TEXEL = 0.0085;
// A texel of the facet pattern with no tilt, a middling tone and no crack.
const vec4 FLAT_FACET = vec4(0.5, 0.5, 0.5, 0.95);
// The lengths that one repeat of the painted crowns, and of the beds of rock, covers.
const float CANOPY_PERIOD = 512.0;
const float STRATA_PERIOD = 620.0;
// Stones fade to their mean colour between these distances.
const vec2 COBBLE_FADE = vec2(14.0, 55.0);
const vec2 COBBLE_TURNS = vec2(2150.0, -1430.0);
const float COBBLE_PERIOD = ANCHOR_STEP / 2582.0;
// The cosine of 50°, above which the player slides.
const float WALKABLE = 0.643;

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

// Sand, forest, rock and snow, each crossing 0.5 at its border.
void readChannels(vec4 tileUv, out vec4 channels) {
  channels = textureLod(tileCover, tileUv.xy, 0.0);
}

// Mottling, which fades to its mean with distance.
void readDetail(vec3 point, float eyeDistance, out vec4 fineNoise) {
  float faded = linearStep(DETAIL_FADE.x, DETAIL_FADE.y, eyeDistance);
  fineNoise = mix(texture(noise, patternAt(point.xz, FINE_TURNS)), vec4(0.5), faded);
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

// Breaks rock into facets and beds. Facets grow with distance, in sizes a factor of four apart, so some are always
// plain to see.
void sampleRock(vec3 point, vec4 cover, vec4 broadNoise, vec3 surfaceNormal, inout float facetSize, out vec2 plane,
                out vec4 facet, out vec4 strata) {
  facetSize = clamp(facetSize, 0.0, 5.99);
  float growth = fract(facetSize);
  float level = wholeLevel(2.0 * growth);
  plane = facetPlane(surfaceNormal + 0.3 * (broadNoise.rga - 0.5));
  vec2 at = ontoPlane(plane, point) * (0.5 / float(1 << (2 * int(facetSize))));
  // Each size fades in and out, so the change to the next draws no ring.
  vec2 weights = min(vec2(1.4 - 1.4 * growth, 3.0 * growth), 1.0);
  facet = vec4(0.0);
  strata = vec4(0.5);
  if (cover[ROCK] > 0.0) {
    facet = (textureLod(facets, at, level) - FLAT_FACET) * weights.x;
    facet += (textureLod(facets, 0.25 * at, 0.0) - FLAT_FACET) * weights.y;
    // Beds of rock dip and fold, and step where a facet breaks them.
    float bed = point.y * (1.0 / STRATA_PERIOD) + 0.022 * broadNoise.g + 0.001 * (facetSize + 1.0) * facet.z;
    vec2 bedUv = vec2(bed, 0.37) + patternAt(point.xz, vec2(1.0, 2.0));
    strata = textureLod(noise, bedUv, level + 2.0 * floor(facetSize) - 8.0);
  }
}

// Sand lies over the meadow. It is darker far off, where a pale beach would be a glaring line.
void paintSand(vec4 cover, vec4 broadNoise, vec4 fineNoise, float facetSize, inout vec3 albedo) {
  float tone = 1.0 - 0.05 * min(facetSize, 4.0) + 0.14 * colourNoise * (broadNoise.b + fineNoise.r - 1.0);
  albedo = mix(albedo, sandColour * tone, cover[SAND]);
}

// Rock lies over sand. Facets that tilt upward are lighter, and cracks are dark.
void paintRock(vec4 cover, vec2 plane, vec4 facet, vec4 strata, float facetSize, inout vec3 albedo) {
  float bedded = 0.75 * linearStep(0.5, 0.54, strata.r) + 0.5 * linearStep(0.58, 0.62, strata.b);
  float faceted = 0.1 * facet.z + (0.5 * facet.y + 0.3 * facet.x) * (1.0 - 0.7 * plane.y) + 0.22 * facet.w;
  vec3 rock = mix(rockColour, strataColour, colourNoise * bedded);
  albedo = mix(albedo, rock * (1.0 + colourNoise * (1.15 - 0.14 * facetSize) * faceted), cover[ROCK]);
}

// Snow lies over everything, in white and bluish fields, and takes little ink.
void paintSnow(vec4 cover, vec4 broadNoise, inout vec3 albedo, out float outline) {
  vec3 bluing = linearStep(0.5, 0.56, broadNoise.b) * vec3(0.08, 0.05, 0.01);
  albedo = mix(albedo, snowColour * (1.0 - colourNoise * bluing), cover[SNOW]);
  outline = 1.0 - 0.7 * cover[SNOW];
}

// A little roughness keeps the borders between flat tones from being smooth curves.
void roughenGround(vec4 cover, vec4 broadNoise, vec4 fineNoise, vec2 plane, vec4 facet, inout vec3 surfaceNormal) {
  vec3 rock = fromPlane(plane, facet.xy) * ((1.6 - 0.8 * plane.y) * cover[ROCK] * (1.0 - 0.8 * cover[SNOW]));
  vec2 lumps = 0.4 * fineNoise.ar + broadNoise.ba - 0.7;
  vec3 soil = 0.2 * (1.0 - cover[ROCK]) * vec3(lumps.x, 0.0, lumps.y);
  surfaceNormal = normalize(surfaceNormal + colourNoise * (rock + soil));
}

// Grain, specks of gravel, leaf litter, wind-blown snow, the shade between tufts, and the wet margin of the water.
void paintUnderfoot(vec3 point, float eyeDistance, vec4 cover, vec4 fineNoise, inout vec3 albedo, out float gloss) {
  vec4 grit = texture(noise, patternAt(point.xz, GRIT_TURNS));
  grit = mix(grit, vec4(0.5), linearStep(GRIT_FADE.x, GRIT_FADE.y, eyeDistance));
  float specks = linearStep(0.72, 0.74, grit.b + 0.4 * (fineNoise.a - 0.5));
  float grain = 0.16 * (grit.b - 0.5) + 0.06 * (fineNoise.b - 0.5) - 0.2 * specks;
  albedo *= 1.0 + colourNoise * (1.0 - 0.7 * max(cover[ROCK], cover[SNOW])) * grain;

  float litter = cover[FOREST] * linearStep(0.52, 0.56, 0.5 * fineNoise.r + 0.5 * grit.a);
  float drifts = cover[SNOW] * linearStep(0.52, 0.55, 0.8 * fineNoise.r + 0.2 * grit.r);
  albedo *= 1.0 + colourNoise * (litter * vec3(0.3, -0.08, -0.05) - drifts * vec3(0.13, 0.09, 0.03));
  albedo *= mix(vec3(1.0), ROOT_SHADE, tuftContrast(eyeDistance, grassRange + 1e-3) * (1.0 - bareShare(cover)));
  // Two wet bands, 0.1 and 0.3 m above the water.
  float depth = waterLevel - point.y + 0.2 * (fineNoise.g - 0.5);
  albedo *= 1.0 - 0.11 * (linearStep(-0.13, -0.1, depth) + linearStep(-0.3, -0.26, depth));
  gloss = 0.12 + 0.3 * cover[SNOW];
}

// Metres beyond the edges of the nearest trail and stony bed, and how much of this pixel each covers. Far off, a trail
// stays a pixel wide and grows faint instead.
void readWays(vec4 tileUv, vec4 fineNoise, float eyeDistance, out vec2 ways, out vec2 wayShares) {
  ways = wayDistances(textureLod(tileMarks, tileUv.xy, 0.0), tileSpacing, fineNoise);
  // The marks reach only so far, and a wider blur would tint all the land in the mirror's large pixels.
  float blur = min(0.025 + 0.8 * eyeDistance * pixelAngle, 0.75 * max(MARK_METRES, MARK_SAMPLES * tileSpacing));
  wayShares = clamp(0.5 - ways / (2.0 * blur), 0.0, 1.0);
}

// Grass yellows toward a trail, whose earth is palest where it is most trodden. It is grit over rock, and packed snow
// over snow. A bed is shingle, under a rim of dark earth where the bank is steep.
void paintWays(vec2 ways, vec2 wayShares, vec4 cover, vec4 fineNoise, vec3 surfaceNormal, inout vec3 albedo) {
  vec3 earth = mix(trailColour, 1.15 * rockColour, 0.45 * cover[ROCK]);
  earth *= mix(vec3(1.0), vec3(0.9, 0.84, 0.74), cover[FOREST]);
  earth = mix(earth, snowColour * vec3(0.74, 0.79, 0.88), cover[SNOW]);
  albedo = mix(albedo, earth, 0.25 * linearStep(0.4, 0.0, ways.x));
  float trodden = linearStep(-0.16, -0.22, ways.x + 0.5 * (fineNoise.b - 0.5));
  albedo = mix(albedo, earth * (0.86 + 0.14 * trodden + 0.25 * (fineNoise.g - 0.5)), wayShares.x);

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

// The land casts no shadow into the maps, so it needs no offset from itself.
void skipShadowOffset(vec3 point, out vec3 shadowPoint) {
  shadowPoint = point;
}

// Beyond the shadow maps, a forest shades its floor evenly.
void shadeByForest(float farShade, inout float sunlit) {
  sunlit *= farShade;
}

// The options of debug.view, in order: wireframe, levels, normals, slope and cover.
void showDebugView(vec3 surfaceNormal, vec4 cover, out vec4 colour) {
  float up = surfaceNormal.y;
  vec3 levelHue = 0.55 + 0.45 * cos(TAU * (tileLevel / 7.0 + vec3(0.0, 0.33, 0.67)));
  vec3 shown = levelHue * (debugView == 1.0 ? 0.45 : 0.5 + 0.5 * up);
  if (debugView == 3.0) shown = 0.5 + 0.5 * surfaceNormal;
  if (debugView == 4.0) {
    shown = mix(vec3(1.0, 0.8, 0.1), vec3(0.1, 0.4, 0.8), linearStep(WALKABLE, 1.0, up));
    if (up < WALKABLE) shown = vec3(0.85, 0.1, 0.15);
  }
  if (debugView == 5.0) {
    shown = mix(vec3(0.5, 0.9, 0.2), vec3(0.0, 0.35, 0.1), cover[FOREST]);
    shown = mix(shown, vec3(1.0, 0.85, 0.3), cover[SAND]);
    shown = mix(mix(shown, vec3(0.45), cover[ROCK]), vec3(1.0), cover[SNOW]);
  }
  colour = vec4(shown, 1.0);
}

// The refraction shows every bed under its own water, whichever has the mirror.
void floodBed(out float waterLevel) {
  waterLevel = bedLevel;
}

// A tarn's vertices bring their level along. Its shallows are darker and colder than the sea's.
void floodTarnBed(vec2 basin, out float waterLevel, inout vec3 shallowColour) {
  waterLevel = basin.x;
  shallowColour = 0.78 * mix(shallowColour, deepColour, 0.4);
}

// The ground under water: sand and weed, open to the light and without ink.
void paintBed(vec3 point, vec4 broadNoise, vec4 fineNoise, out vec3 albedo, out float openness, out float farShade,
              out float outline) {
  float weed = weedAt(broadNoise, fineNoise, waterLevel - point.y);
  albedo = mix(0.8 * sandColour, forestColour, 0.5 * weed) * (0.85 + 0.3 * fineNoise.b);
  openness = farShade = 1.0;
  outline = 0.0;
}

// A tarn's bed is shingle at the shore, which sinks into dark peat. `paintStones` reads it as a stream's bed.
void paintTarnBed(vec3 point, vec4 fineNoise, inout vec3 albedo, out vec2 wayShares, out vec4 cover) {
  float peat = linearStep(0.2, 1.3, waterLevel - point.y + 1.6 * (fineNoise.r - 0.5));
  albedo = mix(SHINGLE_SHADE * mix(rockColour, trailColour, SHINGLE_EARTH), 0.6 * albedo * sandColour, peat);
  wayShares = vec2(0.0, 1.0 - peat);
  cover = vec4(0.0);
}

// Nets of sunlight, from two patterns that drift across each other. They need a little depth to come into focus.
void addCaustics(vec3 point, float eyeDistance, inout vec3 albedo) {
  float level = patternLevel(eyeDistance * pixelAngle, 8.0);
  float net = textureLod(ripples, point.xz / 8.0 + fract(seconds * vec2(0.013, 0.008)), level).b;
  net *= 0.4 + textureLod(ripples, point.zx / 12.8 - fract(seconds * vec2(0.009, 0.011)), level).b;
  albedo *= 1.0 + 1.3 * caustics * net * net * linearStep(0.05, 0.5, waterLevel - point.y);
}
