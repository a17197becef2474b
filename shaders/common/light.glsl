// One lighting model for every surface, in small stages so that foliage can gather per vertex and shade per pixel.
// These stages prepare the toon step, which src/render/materials/toon.ts builds from Babylon's own blocks.
// Colours are multiplied as they are seen, not in linear light: a palette then shows as it was picked.

// The share of the sun that the ground throws back up.
const float GROUND_BOUNCE = 0.3;
// Even a black surface takes this much of the sky's light, so no shadow is grey. Sunlight would be milky with it,
// and takes off this many times as much. Moonlight, at a wash of 0.8, takes off none.
const vec3 SKY_TINT = vec3(0.05, 0.08, 0.12);
const vec3 TINT_UNDONE = vec3(0.0, 0.45, 1.7);
// The shares of the sky and of the sun that the most enclosed spot keeps.
const float ENCLOSED_SKY = 0.25;
const float ENCLOSED_SUN = 0.42;
// Blue light alone would grey both grass and earth. A painter parts them, toward teal and toward plum, by this much.
const float SHADE_CHROMA = 0.45;
// The sun turns green toward gold: it loses this much blue for each step by which its green exceeds its blue.
const float SUNLIT_GOLD = 0.6;
// The sun adds less to a colour the brighter it is, so that none clips to neon: this share less for a pure one.
const float SHOULDER = 0.66;
// An eye that is used to a wood finds its shade and its sun brighter, by these shares of the air's strength there.
const vec2 WOOD_ADAPTATION = vec2(0.15, 0.3);
const vec3 LUMA = vec3(0.3, 0.59, 0.11);
// Grass makes up this share of what its slope's N·L lacks of the second number. The gain fades out over these metres.
const float UPRIGHT_GAIN = 0.5;
const float UPRIGHT_UNTIL = 0.75;
const vec2 UPRIGHT_FADE = vec2(40.0, 120.0);
const vec3 LANTERN_COLOUR = vec3(1.35, 0.78, 0.08);
// A point light is half as bright at this distance, in metres.
const float LANTERN_REACH = 6.0;
const vec3 FIRE_COLOUR = vec3(2.3, 0.9, 0.08);
const float FIRE_REACH = 2.9;
const float POINT_SUN_REACH = 2600.0;
// The point sun is this much brighter, to make up for its attenuation.
const float POINT_SUN_GAIN = 0.15;

float attenuation(vec3 offset, float reach) {
  return 1.0 / (1.0 + dot(offset, offset) / (reach * reach));
}

vec3 directionTo(vec4 source, vec3 point) {
  return normalize(source.xyz - point * source.w);
}

// The way to the sun, which weakens with distance if it is a point light.
void aimLight(vec3 point, out vec3 toLight, inout float sunlit) {
  vec3 offset = light.xyz - point * light.w;
  toLight = offset * inversesqrt(dot(offset, offset));
  sunlit *= (1.0 + POINT_SUN_GAIN * light.w) * attenuation(offset, POINT_SUN_REACH);
}

// The way to the sun where it is known to be a direction, which spares the land's many pixels some work.
void aimSun(out vec3 toLight) {
  toLight = light.xyz;
}

// The light that arrives from all round, and from the sun.
void gatherLight(vec3 surfaceNormal, vec3 toLight, float sunlit, out vec3 ambient, out vec3 direct) {
  vec2 exposure = 1.0 + WOOD_ADAPTATION * woodAir.x;
  direct = lightColour * (sunlit * exposure.y);
  // Shaded slopes keep their form: the sky is brighter overhead and toward the sun, and warm light comes from below.
  float sky = 0.82 + 0.14 * surfaceNormal.y + 0.22 * dot(surfaceNormal, toLight);
  ambient = shadeColour * (sky * exposure.x) + lightColour * (GROUND_BOUNCE * toLight.y * (1.05 - surfaceNormal.y));
}

// Whatever grows stands upright, and catches a sun that only grazes the slope beneath it. Far land is left its form.
void catchSun(vec3 point, vec3 surfaceNormal, vec3 toLight, vec4 cover, out float nDotL) {
  nDotL = dot(surfaceNormal, toLight);
  float upright = (1.0 - bareShare(cover)) * linearStep(-UPRIGHT_FADE.y, -UPRIGHT_FADE.x, -distance(point, viewer));
  nDotL += UPRIGHT_GAIN * upright * max(UPRIGHT_UNTIL - nDotL, 0.0);
}

// The share of a small light that reaches a surface from `offset` away.
float glowFrom(vec3 offset, vec3 surfaceNormal, float reach) {
  float cosine = dot(surfaceNormal, offset) * inversesqrt(dot(offset, offset) + 0.01);
  // It wraps round past the terminator, or level ground would get next to none.
  return clamp(0.45 + 0.8 * cosine, 0.0, 1.0) * attenuation(offset, reach);
}

// The light of the lantern and of the nearest fire is never stepped, so its falloff draws no rings.
void addLantern(vec3 point, vec3 surfaceNormal, inout vec3 ambient) {
  ambient += LANTERN_COLOUR * (lanternBrightness * glowFrom(lanternPoint - point, surfaceNormal, LANTERN_REACH));
  ambient += FIRE_COLOUR * (fireBrightness * glowFrom(firePoint - point, surfaceNormal, FIRE_REACH));
}

// A surface's colour in the shade, and what the full sun adds to it. `wash` gives up its own hue for the light's.
void reflectLight(vec3 albedo, float openness, float wash, vec3 ambient, vec3 direct, out vec3 shaded,
                  out vec3 sunlight) {
  vec3 tone = mix(albedo, vec3(dot(albedo, LUMA)), wash);
  vec3 cool = vec3(max(tone.r + max(SHADE_CHROMA - wash, 0.0) * (tone.r - tone.g), 0.0), tone.gb);
  // The sun takes back the red that the shade gave to earth and bark, and the blue that it gave to everything.
  vec3 warm = vec3(min(tone.r, 2.0 * tone.r - cool.r), tone.g, tone.b - SUNLIT_GOLD * max(tone.g - tone.b, 0.0));
  warm -= SKY_TINT * TINT_UNDONE * max(1.0 - 1.25 * wash, 0.0);
  // Blue counts against it, which spares snow.
  float vivid = min(max(tone.r, tone.g) - 0.35 * tone.b, 0.8);
  shaded = (cool * mix(ENCLOSED_SKY, 1.0, openness) + SKY_TINT) * ambient;
  sunlight = warm * direct * ((1.0 - SHOULDER * vivid * vivid) * mix(ENCLOSED_SUN, 1.0, openness));
}

// A surface's colour in the shade, and what the full sun adds to it, in the light of the hour.
void weighLight(vec3 albedo, float openness, vec3 ambient, vec3 direct, out vec3 shaded, out vec3 sunlight) {
  reflectLight(albedo, openness, colourWash, ambient, direct, shaded, sunlight);
}

// The way to the eye.
void aimEye(vec3 point, out vec3 toEye) {
  toEye = normalize(eye - point);
}

// What a full highlight adds. The side away from the light has none.
void weighHighlight(vec3 surfaceNormal, vec3 toLight, vec3 direct, float gloss, out vec3 highlight) {
  highlight = dot(surfaceNormal, toLight) > 0.0 ? direct * gloss : vec3(0.0);
}
