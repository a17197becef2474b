// Looking straight down, at a refractive index of 1.33.
const float WATER_REFLECTANCE = 0.02;

// Schlick (1994): the share of light that is mirrored.
float fresnel(float cosView) {
  float grazing = 1.0 - clamp(cosView, 0.0, 1.0);
  return mix(WATER_REFLECTANCE, 1.0, grazing * grazing * grazing * grazing * grazing);
}

// Pushes the water back by a few steps of the depth buffer. Land above the waterline then always wins, and land
// below it is clipped away, so the shore is decided by ground height and cannot flicker at any distance.
void yieldToLand(inout vec4 clip, out vec3 onScreen) {
  onScreen = clip.xyw;
  clip.z += 5e-7 * clip.w;
}

// Two drifting layers of Perlin noise give the slope of the surface, and the lace of the foam.
void stirWater(vec3 place, vec3 eye, float seconds, float rippling, sampler2D ripples, sampler2D noise, vec2 windDrift, out vec2 slope, out float lace) {
  vec4 small = texture(ripples, patternAt(place.xz, vec2(610.0, 370.0)) + fract(seconds * vec2(0.021, 0.009)));
  vec4 large = texture(ripples, patternAt(place.xz, vec2(-90.0, 151.0)) + fract(seconds * vec2(0.005, -0.007)));
  // Breezes roughen some stretches and leave others calm.
  float breeze = smoothstep(0.35, 0.7, texture(noise, patternAt(place.xz - windDrift, vec2(9.0, 4.0))).r);
  slope = rippling * (0.16 + 0.36 * breeze) * (small.xy + large.xy - 1.0);
  lace = 0.6 * small.a + 0.4 * large.a;
}

// `waterPasses` says whether the mirror and the refraction were drawn, and gives the height of one of their texels.
void blendWater(vec3 place, vec3 eye, vec3 onScreen, vec2 slope, vec2 water, vec3 waterPasses, sampler2D mirror, sampler2D refraction, vec3 shallowColour, vec3 deepColour, vec3 zenithColour, vec3 horizonColour, inout vec4 haze, out vec3 lit, out float depth, out vec3 surfaceNormal) {
  vec2 at = 0.5 + 0.5 * onScreen.xy / onScreen.z;
  vec3 toEye = normalize(eye - place);
  bool below = eye.y < water.x;
  surfaceNormal = normalize(vec3(-slope.x, below ? -1.0 : 1.0, -slope.y));

  // Ripples weaken with the depth, so they never reach across the shore for something that stands above the water.
  depth = waterPasses.y > 0.0 && !below ? loadDepth(textureLod(refraction, at, 0.0).a) : DEEPEST_STORED;
  vec2 shift = slope * clamp(depth, 0.0, 1.0) * (0.03 + 1.6 / (onScreen.z + 5.0));
  vec3 through = waterPasses.y > 0.0 ? textureLod(refraction, at + 0.5 * shift, 0.0).rgb : deepColour;
  // Above the far shore the mirror holds nothing of use, so its lookup only ever moves toward the viewer.
  vec2 mirrorAt = at + vec2(shift.x, below ? shift.y : -1.5 * abs(shift.y) - 0.6 * waterPasses.z);
  vec3 mirrored = below ? deepColour : mix(horizonColour, zenithColour, min(2.0 * toEye.y, 1.0));
  if (waterPasses.x > 0.0) mirrored = textureLod(mirror, mirrorAt, 0.0).rgb;

  float cosView = dot(surfaceNormal, toEye);
  // From below, the sky shows only through Snell's window, drawn a little wider than life. Outside it the surface is a mirror.
  float share = below ? fadeOut(0.4, 0.52, cosView + 3.0 * slope.x) * 0.95 : fresnel(cosView) * smoothstep(-0.02, 0.06, depth);
  // What the mirror shows is hazed already, along its whole path.
  float airShare = below ? 0.0 : haze.a;
  lit = mix(mix(through, haze.rgb, airShare), below ? 0.8 * mirrored + shallowColour * (0.06 + 0.2 * rise(0.015, 0.03, slope.y)) : mirrored, share);
  haze.a = below ? haze.a : rise(0.93, 1.0, haze.a);
}

void addSurf(vec3 place, vec3 eye, vec3 surfaceNormal, float depth, float lace, float sunlit, float seconds, float foam, float rippling, vec4 light, vec3 lightColour, vec3 shadeColour, inout vec3 lit, out float outline) {
  float away = distance(eye, place);
  float lap = oscillate(seconds, 0.16, 1.2 * lace + 3.0 * depth);
  float rim = fadeOut(0.0, 0.02, depth - 0.006 - 0.02 * lap - 0.24 * (lace - 0.5));
  float line = smoothstep(0.84, 0.92, lap * (0.5 + lace)) * fadeOut(0.1, 0.34, depth);
  float froth = foam * max(rim, 0.7 * line) * fadeOut(15.0, 80.0, away);
  lit = mix(lit, 0.95 * (shadeColour + lightColour * sunlit), froth);

  vec3 halfway = normalize(normalize(light.xyz - place * light.w) + (eye - place) / away);
  float aim = dot(normalize(surfaceNormal * vec3(2.2, 1.0, 2.2)), halfway);
  float glint = smoothstep(0.9982, 0.9992, aim) + 0.14 * smoothstep(0.985, 1.0, aim);
  lit += (lightColour + 0.5 * dot(lightColour, vec3(0.6))) * (glint * sunlit * min(8.0 * rippling, 1.0));
  outline = 0.0;
}

// Seen from below, the surface lies behind murk rather than haze.
void submerge(vec3 place, vec3 eye, vec2 water, vec3 shallowColour, vec3 deepColour, inout vec4 haze) {
  if (eye.y < water.x) haze = murkAt(place, eye, water, shallowColour, deepColour);
}
