// Rock and snow.
// Lengths are in metres. Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// The height that one repeat of the beds of rock covers.
const float STRATA_PERIOD = 620.0;

// Breaks rock into facets and beds. Facets grow with distance, in sizes a factor of four apart, so some are always
// plain to see.
void sampleRock(vec3 point, vec4 cover, vec4 broadNoise, vec3 surfaceNormal, inout float facetSize, out vec2 plane,
                out vec4 facet, out vec4 strata) {
  facetSize = clamp(facetSize, 0.0, 5.99);
  float growth = fract(facetSize);
  float level = wholeLevel(max(2.0 * growth - 0.7, 0.0));
  plane = facetPlane(surfaceNormal + 0.3 * (broadNoise.rga - 0.5));
  vec2 at = ontoBeds(plane, point) * (0.25 / float(1 << (2 * int(facetSize))));
  // Each size fades in and out, so the change to the next draws no ring.
  vec2 weights = min(vec2(1.4 - 1.4 * growth, 3.0 * growth), 1.0);
  facet = vec4(0.0);
  strata = vec4(0.5);
  if (cover[ROCK] > 0.0) {
    facet = (textureLod(facets, at, level) - FLAT_FACET) * weights.x;
    facet += (textureLod(facets, 0.25 * at, 0.0) - FLAT_FACET) * weights.y;
    // The shade under an overhang has a crisp edge, however large its texels are drawn.
    facet.w = 0.4 * facet.w - 0.45 * linearStep(-0.26, -0.34, facet.w);
    // Beds of rock dip and fold, and step where a facet breaks them.
    float bed = point.y * (1.0 / STRATA_PERIOD) + 0.022 * broadNoise.g + 0.001 * (facetSize + 1.0) * facet.z;
    vec2 bedUv = vec2(bed, 0.37) + patternAt(point.xz, vec2(1.0, 2.0));
    strata = textureLod(noise, bedUv, level + 2.0 * floor(facetSize) - 7.0);
  }
}

// Snow keeps to the clefts and ledges at its border, which is crisp unless the bands are set to blend.
void breakSnowLine(vec4 facet, inout vec4 cover) {
  float snow = cover[SNOW];
  float width = min(0.03 + 2.0 * coverBlend * coverBlend, 0.5);
  cover[SNOW] = linearStep(0.5 - width, 0.5 + width, snow + 3.0 * snow * (1.0 - snow) * (facet.y - 0.6 * facet.z));
}

// Rock lies over sand. Facets that tilt upward are lighter, cracks are dark, and damp ledges keep their turf.
void paintRock(vec3 point, vec4 relief, vec4 cover, vec2 plane, vec4 facet, vec4 strata, float facetSize,
               inout vec3 albedo) {
  float bedded = 0.75 * linearStep(0.5, 0.54, strata.r) + 0.5 * linearStep(0.58, 0.62, strata.b);
  float faceted = 0.2 * facet.z + (0.6 * facet.y + 0.35 * facet.x + 0.55 * facet.w) * (1.0 - 0.35 * plane.y);
  float damp = 0.3 * relief[MOISTURE] - 0.3 * linearStep(0.8, 1.3, (point.y - seaLevel) / treeLine) - 0.2 * plane.y;
  float turf = min(1.3 * colourNoise, 0.9) * linearStep(0.36, 0.39, facet.y - 0.25 * facet.z + damp);
  vec3 rock = mix(rockColour, strataColour, colourNoise * bedded * min(0.45 + 0.25 * facetSize, 1.0) + 0.15);
  albedo = mix(albedo, rock * (0.95 + colourNoise * (1.15 - 0.14 * facetSize) * faceted), cover[ROCK] * (1.0 - turf));
}

// Snow lies over everything, in white and bluish fields, and takes little ink.
void paintSnow(vec4 cover, vec4 broadNoise, inout vec3 albedo, out float outline, out float paleness) {
  paleness = max(cover[ROCK], cover[SNOW]);
  vec3 bluing = linearStep(0.5, 0.56, broadNoise.b) * vec3(0.08, 0.05, 0.01);
  albedo = mix(albedo, snowColour * (1.0 - colourNoise * bluing), cover[SNOW]);
  outline = 1.0 - 0.7 * cover[SNOW];
}

// A little roughness keeps the borders between flat tones from being smooth curves.
void roughenGround(vec4 cover, vec4 broadNoise, vec4 fineNoise, vec2 plane, vec4 facet, inout vec3 surfaceNormal) {
  vec3 rock = fromPlane(plane, facet.xy) * ((2.2 - 0.3 * plane.y) * cover[ROCK] * (1.0 - cover[SNOW]));
  vec2 lumps = 0.4 * fineNoise.ar + broadNoise.ba - 0.7;
  vec3 soil = 0.2 * (1.0 - cover[ROCK]) * vec3(lumps.x, 0.0, lumps.y);
  surfaceNormal = normalize(surfaceNormal + colourNoise * (rock + soil));
}
