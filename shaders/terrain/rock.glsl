// Rock and snow.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// The height that one repeat of the beds of rock covers.
const float STRATA_PERIOD = 620.0;
// The bank at the edge of snow takes this much from its colour.
const vec3 BANK_SHADE = vec3(0.36, 0.25, 0.08);

// Breaks rock into facets and beds. Facets grow with distance, in sizes a factor of four apart, so some are always
// plain to see.
void sampleRock(vec3 point, vec4 cover, vec4 broadNoise, vec3 surfaceNormal, inout float facetSize, out vec2 plane,
                out vec4 facet, out vec4 strata) {
  facetSize = clamp(facetSize, 0.0, 5.99);
  // A cliff at a few hundred metres is small in the picture, and needs finer facets. Mountains want broad ones.
  float finer = 0.6 * min(linearStep(1.4, 2.6, facetSize), linearStep(4.8, 3.4, facetSize));
  float size = facetSize - finer;
  float growth = fract(size);
  float level = max(2.0 * (growth + finer) - 1.2, 0.0);
  plane = facetPlane(surfaceNormal + 0.3 * (broadNoise.rga - 0.5));
  vec2 at = ontoBeds(plane, point) * (0.25 / float(1 << (2 * int(size))));
  // A slow warp keeps the pattern's repeats from lining up like masonry.
  at += 0.5 * broadNoise.gg * vec2(1.0, 0.6);
  // Each size fades in and out, so the change to the next draws no ring.
  vec2 weights = min(vec2(1.4 - 1.4 * growth, 3.0 * growth), 1.0);
  facet = vec4(0.0);
  strata = vec4(0.5);
  if (cover[ROCK] > 0.0) {
    // Every other size stands on end, as ribs and clefts across the beds.
    bool isUpright = (int(size) & 1) == 0;
    vec4 small = textureLod(facets, isUpright ? at.yx : at, wholeLevel(level)) - FLAT_FACET;
    vec4 large = textureLod(facets, 0.25 * (isUpright ? at : at.yx), wholeLevel(max(level - 2.0, 0.0))) - FLAT_FACET;
    facet = isUpright ? small.yxzw * weights.x + large * weights.y : small * weights.x + large.yxzw * weights.y;
    facet.xy = 0.3 * facet.xy + 0.22 * crispTilt(1.5 * facet.xy);
    // The shade under an overhang has a crisp edge, however large its texels are drawn. Only some parts have any.
    facet.w = 0.4 * facet.w - 0.45 * linearStep(-0.2, -0.26, facet.w + 1.2 * max(broadNoise.a - 0.42, 0.0));
    // Beds of rock dip and fold, and step where a facet breaks them.
    float bed = point.y * (1.0 / STRATA_PERIOD) + 0.022 * broadNoise.g + 0.001 * (facetSize + 1.0) * facet.z;
    vec2 bedUv = vec2(bed, 0.37) + patternAt(point.xz, vec2(1.0, 2.0));
    strata = textureLod(noise, bedUv, wholeLevel(max(2.0 * facetSize - 7.7, 0.0)));
  }
}

// Turf keeps to the ledges at the border of rock, and snow to ledges and gullies. Both borders are crisp unless the
// bands are set to blend. Near by, snow ends in a rounded bank, and wets the ground before it: `snowRim` has both.
void breakBorders(vec3 point, vec4 facet, vec4 relief, vec4 broadNoise, float facetSize, inout vec4 cover,
                  out vec2 snowRim) {
  vec2 shares = vec2(cover[ROCK], cover[SNOW]);
  float isFar = linearStep(2.0, 4.0, facetSize);
  float lodging = mix(facet.y - 0.6 * facet.z, 3.0 * (relief[HOLLOW] - 0.5) + 0.4 * facet.y, isFar);
  shares += 3.0 * shares * (1.0 - shares) * vec2(0.6 * facet.z - facet.y, lodging);
  // Above its line, snow lodges on the ledges of even a sheer wall.
  float wintry = linearStep(1.0, 1.15, (point.y - seaLevel) / snowLine) * cover[ROCK] * colourNoise;
  shares.y = max(shares.y, wintry * (1.0 - isFar) * (4.0 * facet.y + 4.0 * broadNoise.r - 2.1));
  float width = min(0.03 + 2.0 * coverBlend * coverBlend, 0.5);
  cover[ROCK] = linearStep(0.5 - width, 0.5 + width, shares.x);
  cover[SNOW] = linearStep(0.5 - width, 0.5 + width, shares.y);
  snowRim = vec2(linearStep(0.97, 0.6, shares.y), linearStep(0.02, 0.45, shares.y)) * (colourNoise * (1.0 - isFar));
}

// Rock lies over sand. Facets that tilt upward are lighter, cracks are dark, and damp ledges keep their turf.
void paintRock(vec3 point, vec4 relief, vec4 cover, vec2 plane, vec4 facet, vec4 strata, float facetSize,
               inout vec3 albedo) {
  float bedded = 0.75 * linearStep(0.5, 0.54, strata.r) + 0.5 * linearStep(0.58, 0.62, strata.b);
  float faceted = 0.1 * clamp(20.0 * facet.z, -1.0, 1.0);
  faceted += (0.6 * facet.y + 0.35 * facet.x + 0.8 * facet.w) * (1.0 - 0.35 * plane.y);
  float damp = 0.3 * relief[MOISTURE] - 0.3 * linearStep(0.8, 1.3, (point.y - seaLevel) / treeLine) - 0.2 * plane.y;
  float turf = min(1.3 * colourNoise, 0.9) * linearStep(0.4, 0.42, facet.y - 0.25 * facet.z + damp);
  vec3 rock = mix(rockColour, strataColour, colourNoise * bedded * 0.55 + 0.15);
  // Ribs weather pale, and gullies are dark.
  rock *= darkenHeights((point.y - seaLevel) / snowLine, colourNoise);
  rock *= 1.0 + colourNoise * (0.4 - 0.9 * relief[HOLLOW]);
  // Turf on a ledge is darker than a meadow.
  albedo *= 1.0 - 0.25 * cover[ROCK];
  rock *= 0.95 + colourNoise * min(1.9 - 0.32 * facetSize, 1.1) * faceted;
  albedo = mix(albedo, rock, cover[ROCK] * (1.0 - turf));
}

// Snow lies over everything, in white and bluish fields, and takes little ink.
void paintSnow(vec4 cover, vec2 snowRim, vec4 broadNoise, inout vec3 albedo, out float outline, out vec2 paleness) {
  paleness = vec2(cover[ROCK] * (1.0 - cover[SNOW]), cover[SNOW]);
  vec3 bluing = colourNoise * linearStep(0.5, 0.56, broadNoise.b) * vec3(0.04, 0.025, 0.0) + snowRim.x * BANK_SHADE;
  albedo = mix(albedo * (1.0 - 0.4 * snowRim.y), snowColour * (1.0 - bluing), cover[SNOW]);
  outline = 1.0 - 0.7 * cover[SNOW];
}

// A little roughness keeps the borders between flat tones from being smooth curves.
void roughenGround(vec4 cover, vec4 broadNoise, vec4 fineNoise, vec2 plane, vec4 facet, inout vec3 surfaceNormal) {
  vec3 rock = fromPlane(plane, facet.xy) * ((2.2 - 0.3 * plane.y) * cover[ROCK] * (1.0 - cover[SNOW]));
  vec2 lumps = 0.4 * fineNoise.ar + broadNoise.ba - 0.7;
  vec3 soil = 0.2 * (1.0 - cover[ROCK]) * vec3(lumps.x, 0.0, lumps.y);
  surfaceNormal = normalize(surfaceNormal + colourNoise * (rock + soil));
}
