// One lighting model for every surface, in two halves so that foliage can gather per vertex and shade per pixel.
// Colours are multiplied as they are seen, not in linear light: a palette then shows as it was picked.

const float GROUND_BOUNCE = 0.34;
const vec3 LANTERN_COLOUR = vec3(1.35, 0.78, 0.08);
// A point light is half as bright at this distance, in metres.
const float LANTERN_REACH = 6.0;
const float POINT_SUN_REACH = 2600.0;

float attenuation(vec3 toLight, float reach) {
  return 1.0 / (1.0 + dot(toLight, toLight) / (reach * reach));
}

// `light` is a direction if its w is 0, and a place if it is 1.
void aimLight(vec3 place, vec4 light, out vec3 toLight, inout float sunlit) {
  vec3 offset = light.xyz - place * light.w;
  toLight = offset * inversesqrt(dot(offset, offset));
  sunlit *= (1.0 + 0.5 * light.w) * attenuation(offset, POINT_SUN_REACH);
}

// The same where the light is known to be a direction, which spares the land's many pixels some work.
void aimSun(vec4 light, out vec3 toLight) {
  toLight = light.xyz;
}

void gatherLight(vec3 surfaceNormal, vec3 toLight, float sunlit, vec3 lightColour, vec3 shadeColour, out vec3 ambient, out vec3 direct, out float facing) {
  facing = dot(surfaceNormal, toLight);
  direct = lightColour * sunlit;
  // Shaded slopes keep their form, because the sky is brighter overhead and toward the light, and warm light comes up from the ground.
  ambient = shadeColour * (0.8 + 0.12 * surfaceNormal.y + 0.2 * facing) + lightColour * (GROUND_BOUNCE * toLight.y * (1.15 - surfaceNormal.y));
}

// `lantern` is a place and a brightness. Its light is never stepped, so its falloff draws no rings.
void addLantern(vec3 place, vec3 surfaceNormal, vec4 lantern, inout vec3 ambient) {
  vec3 toLantern = lantern.xyz - place;
  float facing = clamp(0.45 + 0.8 * dot(surfaceNormal, toLantern) * inversesqrt(dot(toLantern, toLantern) + 0.01), 0.0, 1.0);
  ambient += LANTERN_COLOUR * (lantern.w * facing * attenuation(toLantern, LANTERN_REACH));
}

float ramp(sampler2D steps, float cosine) {
  return textureLod(steps, vec2(0.5 + 0.5 * cosine, 0.5), 0.0).r;
}

// A surface's colour in the shade, and what the full sun adds to it.
void weighLight(vec3 albedo, float openness, vec3 ambient, vec3 direct, out vec3 shaded, out vec3 sunlight) {
  // Even dark surfaces take a little of the sky's colour, so no shadow is grey or black.
  shaded = (albedo * (0.5 + 0.5 * openness) + vec3(0.03, 0.06, 0.12)) * ambient;
  sunlight = albedo * direct * (0.35 + 0.65 * openness);
}

// The diffuse ramp, at N·L, decides between flat tones and continuous light.
void stepLight(vec3 shaded, vec3 sunlight, float facing, sampler2D diffuseRamp, out vec3 lit) {
  lit = shaded + sunlight * ramp(diffuseRamp, facing);
}

// Both, for surfaces that are lit all in one place.
void applyLight(vec3 albedo, float openness, vec3 ambient, vec3 direct, float facing, sampler2D diffuseRamp, out vec3 lit) {
  vec3 shaded;
  vec3 sunlight;
  weighLight(albedo, openness, ambient, direct, shaded, sunlight);
  stepLight(shaded, sunlight, facing, diffuseRamp, lit);
}

// The specular ramp at N·H, after Blinn.
void addHighlight(vec3 place, vec3 eye, vec3 surfaceNormal, vec3 toLight, vec3 direct, float facing, float gloss, sampler2D specularRamp, inout vec3 lit) {
  if (gloss > 0.0 && facing > 0.0) {
    lit += direct * (gloss * ramp(specularRamp, dot(surfaceNormal, normalize(toLight + normalize(eye - place)))));
  }
}

// The edge ramp at N·V. Only for round things: flat ground seen at a grazing angle would go dark.
void addEdge(vec3 place, vec3 eye, vec3 roundNormal, sampler2D edgeRamp, inout vec3 lit) {
  lit *= ramp(edgeRamp, dot(normalize(roundNormal), normalize(eye - place)));
}
