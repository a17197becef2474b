// Looking straight down, at a refractive index of 1.33.
const float WATER_REFLECTANCE = 0.02;
// A few steps of a 24-bit depth buffer.
const float WATER_DEPTH_BIAS = 5e-7;
// Ripples of two sizes, and the breezes that raise them; see `patternAt`.
const vec2 SMALL_RIPPLE_TURNS = vec2(610.0, 370.0);
const vec2 LARGE_RIPPLE_TURNS = vec2(-90.0, 151.0);
const vec2 BREEZE_TURNS = vec2(9.0, 4.0);
// From below, the sky shows only through Snell's window. Its rim is at a cosine of 0.66, and is drawn wider than life.
const vec2 SNELLS_WINDOW = vec2(0.3, 0.66);
// Foam fades out between these distances, in metres, before it would be a bright line.
const vec2 FOAM_FADE = vec2(15.0, 80.0);
// Glints come from slopes this much steeper than those that bend the mirror.
const float GLINT_SLOPE = 2.2;
// Glints are broken up within the first distance, and whole from the second, in metres.
const vec2 SPARK_FADE = vec2(6.0, 45.0);

// A tarn hides the land under it from this depth on, in metres.
const float TARN_EDGE = 0.03;
// Keeps its vertices off whole metres, where an eye often is. SwiftShader cannot interpolate from one whose w is 0.
const vec3 OFF_LATTICE = vec3(0.013, 0.0, 0.007);
// The shares of the sea's ripples and foam that it has.
const vec2 TARN_CALM = vec2(0.55, 0.35);
// At a slant, it mirrors up to this share of what Fresnel's term lets through, as dark water seems to.
const float TARN_SHEEN = 0.7;
// Water without the mirror shows hills up to this sine of their elevation, give or take as much again.
const float PAINTED_HILLS = 0.1;

// Schlick (1994): the share of light that is mirrored.
float fresnel(float cosView) {
  float grazing = 1.0 - clamp(cosView, 0.0, 1.0);
  return mix(WATER_REFLECTANCE, 1.0, grazing * grazing * grazing * grazing * grazing);
}

// Pushes the water back a little. Land above the waterline then always wins, and land below it is clipped away, so the
// shore is decided by ground height and cannot flicker at any distance.
void biasWaterDepth(inout vec4 clip, out vec3 onScreen) {
  onScreen = clip.xyw;
  clip.z += WATER_DEPTH_BIAS * clip.w * farSide;
}

// Raises a tarn's bed to its surface. Later stages take this level for the water's.
void raiseTarn(vec3 position, vec2 basin, out vec3 localPoint, out float waterLevel, out vec2 shore) {
  localPoint = vec3(position.x, basin.x, position.z) + OFF_LATTICE;
  waterLevel = basin.x;
  shore = vec2(basin.x - position.y, basin.y);
}

// Hills shelter a tarn, so it has smaller ripples than the sea, and less foam.
void calmTarn(out vec2 stir) {
  stir = TARN_CALM * vec2(rippling, foam);
}

// The sea has all its ripples and foam.
void stirSea(out vec2 stir) {
  stir = vec2(rippling, foam);
}

// A tarn thins out at its shore, and along its outflow.
void fadeTarn(vec2 shore, inout vec4 colour) {
  colour.a = shore.y * linearStep(0.0, TARN_EDGE, shore.x);
}

// Seen from below, the surface lies behind murk rather than haze.
void submerge(vec3 point, inout vec4 haze) {
  vec3 shallow = shallowsOf(waterLevel, seaLevel, shallowColour, deepColour);
  if (eye.y < waterLevel) haze = murkBetween(eye, point, waterLevel, clarity, shallow, deepColour);
}

// Two drifting layers of Perlin noise give the slope of the surface, and the lace of the foam.
void rippleSlope(vec3 point, vec2 stir, out vec2 slope, out vec3 surfaceNormal, out float lace) {
  vec4 small = texture(ripples, patternAt(point.xz, SMALL_RIPPLE_TURNS) + fract(seconds * vec2(0.021, 0.009)));
  vec4 large = texture(ripples, patternAt(point.xz, LARGE_RIPPLE_TURNS) + fract(seconds * vec2(0.005, -0.007)));
  // Breezes roughen some stretches and leave others calm.
  float breeze = smoothstep(0.35, 0.7, texture(noise, patternAt(point.xz - windDrift, BREEZE_TURNS)).r);
  slope = stir.x * (0.16 + 0.36 * breeze) * (small.xy + large.xy - 1.0);
  surfaceNormal = normalize(vec3(-slope.x, eye.y < waterLevel ? -1.0 : 1.0, -slope.y));
  lace = 0.6 * small.a + 0.4 * large.a;
}

// What shows through the surface, and how deep that lies. Ripples shift it less in the shallows, so they never reach
// across the shore for something that stands above the water. A diver's rays are bent far more.
void sampleRefraction(vec3 onScreen, vec2 slope, out vec2 screenUv, out vec2 shift, out vec3 refracted,
                      out float depth) {
  screenUv = 0.5 + 0.5 * onScreen.xy / onScreen.z;
  bool isDrawn = waterPasses.y > 0.0;
  depth = isDrawn && eye.y >= waterLevel ? loadDepth(textureLod(refraction, screenUv, 0.0).a) : DEEPEST_STORED;
  shift = slope * clamp(depth, 0.0, 1.0) * (0.03 + 1.6 / (onScreen.z + 5.0)) * (eye.y < waterLevel ? 3.0 : 1.0);
  refracted = isDrawn ? textureLod(refraction, screenUv + 0.5 * shift, 0.0).rgb : deepColour;
}

// What the surface mirrors, or without that pass the bare sky. Water without the mirror paints hills in.
void sampleMirror(vec2 screenUv, vec2 shift, vec2 slope, vec3 toEye, vec4 haze, out vec3 mirrored) {
  bool below = eye.y < waterLevel;
  // Above the far shore the mirror holds nothing of use, so its lookup only ever moves toward the viewer.
  vec2 at = screenUv + vec2(shift.x, below ? shift.y : -1.5 * abs(shift.y) - 0.6 * mirrorTexel);
  mirrored = below ? deepColour : mix(horizonColour, zenithColour, min(2.0 * toEye.y, 1.0));
  float share = mirrorPlane.y * step(abs(waterLevel - mirrorPlane.x), 0.01);
  if (waterPasses.x > 0.0 && share < 1.0) {
    vec3 bounced = vec3(-toEye.x, toEye.y + abs(slope.y), -toEye.z);
    float hills = PAINTED_HILLS * (4.0 * textureLod(noise, 0.06 * bounced.xz, 0.0).g - 1.0);
    vec3 land = mix(0.8 * lowCanopyColour * (shadeColour + 0.5 * lightColour), haze.rgb, 0.25 + 0.75 * haze.a);
    vec3 sky = skyColour(bounced, toSun, zenithColour, horizonColour, glowColour);
    mirrored = mix(land, sky, smoothstep(0.0, 2.0 * hills + 0.02, bounced.y));
  }
  if (waterPasses.x > 0.0) mirrored = mix(mirrored, textureLod(mirror, at, 0.0).rgb, share);
}

// Mixes the two by Fresnel's term. What the mirror shows is hazed already, along its whole path.
void blendWater(vec3 refracted, vec3 mirrored, vec3 toEye, vec3 surfaceNormal, vec2 slope, float depth,
                inout vec4 haze, out vec3 lit) {
  bool below = eye.y < waterLevel;
  float cosView = dot(surfaceNormal, toEye);
  float fromAbove = fresnel(cosView) * smoothstep(-0.02, 0.06, depth);
  float fromBelow = fadeOut(SNELLS_WINDOW.x, SNELLS_WINDOW.y, cosView + 1.5 * slope.x) * 0.95;
  // Ripples that lean toward the sky catch its light. What shows through the window is tinted by the water.
  vec3 sheen = mix(shallowColour, horizonColour, 0.7);
  vec3 underside = mix(0.5 * (mirrored + haze.rgb), sheen, 0.5 * linearStep(0.025, 0.04, slope.y));
  vec3 through = below ? mix(refracted, sheen, 0.5) + 0.2 * lightColour : mix(refracted, haze.rgb, haze.a);
  lit = mix(through, below ? underside : mirrored, below ? fromBelow : fromAbove);
  haze.a = below ? haze.a : linearStep(0.93, 1.0, haze.a);
}

// A tarn is there to mirror its mountains.
void polishTarn(vec3 mirrored, vec3 toEye, float depth, inout vec3 lit) {
  float grazing = 1.0 - clamp(toEye.y, 0.0, 1.0);
  lit = mix(lit, 0.92 * mirrored, TARN_SHEEN * grazing * grazing * grazing * smoothstep(0.0, 0.9, depth));
}

// A rim of foam at the shore, and thin lines that lap toward it.
void addFoam(vec3 point, vec2 stir, float depth, float lace, float sunlit, inout vec3 lit, out float outline) {
  float lap = oscillate(seconds, 0.16, 1.2 * lace + 3.0 * depth);
  float rim = fadeOut(0.0, 0.02, depth - 0.006 - 0.02 * lap - 0.24 * (lace - 0.5));
  float line = smoothstep(0.84, 0.92, lap * (0.5 + lace)) * fadeOut(0.1, 0.34, depth);
  float froth = stir.y * max(rim, 0.7 * line) * fadeOut(FOAM_FADE.x, FOAM_FADE.y, distance(eye, point));
  lit = mix(lit, 0.95 * (shadeColour + lightColour * sunlit), froth);
  outline = 0.0;
}

// Hard sparks of sun within a faint sheen, after Blinn. Still water has neither, nor has water in a shadow, and none
// shows where the mirror has a hill or a tree in place of the bright sky round the sun.
void addGlints(vec3 point, vec3 toEye, vec3 surfaceNormal, vec3 mirrored, float sunlit, inout vec3 lit) {
  vec3 halfway = normalize(directionTo(light, point) + toEye);
  float nDotH = dot(normalize(surfaceNormal * vec3(GLINT_SLOPE, 1.0, GLINT_SLOPE)), halfway);
  float glint = smoothstep(0.9982, 0.9992, nDotH);
  // Close by, a ripple covers many pixels and its glint would be a blob, so a fine grain breaks it into sparks.
  if (glint > 0.0) {
    float grain = textureLod(noise, patternAt(point.xz, GRIT_TURNS), 0.0).b;
    glint *= linearStep(0.62, 0.68, grain + 0.5 * linearStep(SPARK_FADE.x, SPARK_FADE.y, distance(point, eye)));
  }
  glint += 0.12 * smoothstep(0.985, 1.0, nDotH);
  float skyShare = dot(mirrored, LUMA) / dot(mix(zenithColour, horizonColour, 0.5), LUMA);
  float open = linearStep(0.5, 1.0, sunlit) * linearStep(0.75, 0.95, skyShare);
  lit += (lightColour + 0.5 * dot(lightColour, vec3(0.6))) * (glint * open * min(8.0 * rippling, 1.0));
}
