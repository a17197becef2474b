const float TILE_SAMPLES = 129.0;

// `tile` holds the tile's sample spacing and its level. Samples lie at the centres of texels.
void mapTile(vec3 position, vec4 tile, out vec2 tileUv) {
  tileUv = (position.xz / tile.x + 0.5) / TILE_SAMPLES;
}

void readGround(vec3 place, vec2 tileUv, vec3 eye, float pixelAngle, sampler2D tileRelief, sampler2D tileCover, sampler2D noise, vec3 bands, out vec4 relief, out vec4 shares, out vec4 broad, out vec4 fine, out float footprint, out vec3 surfaceNormal) {
  relief = textureLod(tileRelief, tileUv, 0.0);
  broad = texture(noise, patternAt(place.xz, BROAD_TURNS));
  fine = texture(noise, patternAt(place.xz + 0.6 * place.y, FINE_TURNS));
  shares = coverShares(textureLod(tileCover, tileUv, 0.0), broad, fine, bands);
  footprint = distance(place, eye) * pixelAngle;
  surfaceNormal = reliefNormal(relief);
}

void paintMeadow(vec3 place, vec4 relief, vec4 shares, vec4 broad, vec4 fine, vec3 bands, vec2 water, float treeLine, vec3 grassColour, vec3 lushColour, vec3 uplandColour, vec3 forestColour, out vec3 albedo, out float openness) {
  albedo = meadowColour(relief.a, (place.y - water.x) / treeLine, shares.y, broad, fine, bands, grassColour, lushColour, uplandColour, forestColour);
  albedo *= 1.0 + bands.z * (0.3 * (fine.b - 0.5) + 0.16 * (fine.a - 0.5));
  openness = 1.0 - 0.22 * shares.y - 1.1 * max(relief.b - 0.5, 0.0);
}

// Where the last trees shrink away, the ground takes on their colour and the lumps of their crowns.
void paintCanopy(vec3 place, vec3 viewer, vec4 shares, vec4 broad, float footprint, vec2 water, float treeLine, vec4 treeRanges, vec3 lowCanopyColour, vec3 highCanopyColour, sampler2D facets, inout vec3 albedo, inout vec3 surfaceNormal, out float farShade) {
  float canopy = shares.y * smoothstep(0.45 * treeRanges.z, 0.9 * treeRanges.z, distance(place, viewer));
  farShade = 1.0 - 0.8 * shares.y + 0.55 * canopy;
  if (canopy > 0.0) {
    vec3 crown = textureLod(facets, place.xz / 128.0, patternLevel(footprint, 200.0)).xyz - 0.5;
    vec3 leaves = mix(lowCanopyColour, highCanopyColour, smoothstep(0.0, 0.45, (place.y - water.x) / treeLine + 0.7 * (broad.g - 0.5)));
    albedo = mix(albedo, leaves * (0.86 + 0.75 * crown.z), canopy);
    surfaceNormal = normalize(surfaceNormal + 2.2 * canopy * vec3(crown.x, 0.0, crown.y));
  }
}

// Sand, then rock, then snow, each over the last.
void paintBands(vec3 place, vec4 shares, vec4 broad, vec4 fine, vec3 bands, float footprint, vec2 water, vec3 sandColour, vec3 rockColour, vec3 strataColour, vec3 snowColour, sampler2D facets, sampler2D noise, vec4 light, inout vec3 albedo, inout vec3 surfaceNormal, out vec3 shadowPlace, out float gloss, out float outline) {
  albedo = mix(albedo, sandColour * (1.0 + bands.z * (0.14 * (fine.b - 0.5) + 0.14 * (fine.r - 0.5))), shares.x);
  if (shares.z > 0.0) {
    // Facets grow with distance, in sizes a factor of four apart, so some are always plain to see.
    float size = max(0.5 * log2(footprint / 0.014), 0.0);
    float period = 8.0 * exp2(2.0 * floor(size));
    vec3 guide = surfaceNormal + 0.3 * (broad.rga - 0.5);
    vec4 facet = facetsAt(place, guide, period, footprint, facets) * (1.0 - fract(size)) + facetsAt(place, guide, 4.0 * period, footprint, facets) * (0.6 + 0.4 * fract(size));
    float bed = place.y + 26.0 * broad.g + 2.5 * facet.w;
    vec4 strata = textureLod(noise, vec2(bed / 310.0, 0.37), patternLevel(footprint, 310.0));
    vec3 rock = mix(rockColour, strataColour, bands.z * (smoothstep(0.5, 0.54, strata.r) * 0.8 + smoothstep(0.55, 0.6, strata.b) * 0.5));
    albedo = mix(albedo, rock * (1.0 + bands.z * (0.3 * facet.w + 0.12 * (fine.b - 0.5))), shares.z);
    surfaceNormal = normalize(surfaceNormal + facet.xyz * (1.5 * bands.z * shares.z * (1.0 - 0.8 * shares.w)));
  }
  albedo = mix(albedo, snowColour * (1.0 + 0.06 * bands.z * (fine.r - 0.5)), shares.w);
  float wet = fadeOut(0.07, 0.13, place.y - water.x + 0.1 * (fine.g - 0.5));
  albedo *= 1.0 - wet * vec3(0.2, 0.21, 0.2);

  // A little roughness keeps the borders between flat tones from being smooth curves.
  surfaceNormal = normalize(surfaceNormal + 0.12 * bands.z * vec3(fine.a + broad.b - 1.0, 0.0, fine.r + broad.a - 1.0));
  shadowPlace = place;
  gloss = light.w * (0.12 + 0.3 * shares.w);
  outline = 1.0;
}

// `debugView` counts the options of debug.view.
void showDebugView(float debugView, vec4 tile, vec4 relief, vec4 shares, inout vec4 colour) {
  vec3 normal = reliefNormal(relief);
  if (debugView == 2.0) colour.rgb = (0.55 + 0.45 * cos(TAU * (tile.y / 7.0 + vec3(0.0, 0.33, 0.67)))) * (0.5 + 0.5 * normal.y);
  if (debugView == 3.0) colour.rgb = 0.5 + 0.5 * normal;
  if (debugView == 4.0) colour.rgb = normal.y < 0.643 ? vec3(0.85, 0.1, 0.15) : mix(vec3(1.0, 0.8, 0.1), vec3(0.1, 0.4, 0.8), (normal.y - 0.643) / 0.357);
  if (debugView == 5.0) colour.rgb = mix(mix(mix(mix(vec3(0.5, 0.9, 0.2), vec3(0.0, 0.35, 0.1), shares.y), vec3(1.0, 0.85, 0.3), shares.x), vec3(0.45), shares.z), vec3(1.0), shares.w);
}

// The ground under water: sand and weed, with nets of sunlight that fade with depth.
void paintBed(vec3 place, vec4 broad, vec4 fine, vec2 water, float footprint, vec3 sandColour, vec3 forestColour, sampler2D ripples, float seconds, float caustics, out vec3 albedo, out float openness, out vec3 shadowPlace, out float farShade, out float outline, out vec4 haze) {
  float depth = water.x - place.y;
  float weed = smoothstep(0.52, 0.62, 0.6 * broad.b + 0.4 * fine.r) * smoothstep(0.3, 1.5, depth);
  albedo = mix(0.8 * sandColour, forestColour, 0.45 * weed) * (0.85 + 0.3 * fine.b);
  float level = patternLevel(footprint, 8.0);
  float net = textureLod(ripples, place.xz / 8.0 + fract(seconds * vec2(0.013, 0.008)), level).b;
  net = max(net, 0.0) * (0.4 + textureLod(ripples, place.zx / 12.8 - fract(seconds * vec2(0.009, 0.011)), level).b);
  albedo *= 1.0 + 1.1 * caustics * net * net * smoothstep(0.05, 0.5, depth);
  openness = 1.0;
  shadowPlace = place;
  farShade = 1.0;
  outline = 0.0;
  haze = vec4(0.0);
}
