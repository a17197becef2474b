const int LINEAR_STEPS = 8;
const int BINARY_STEPS = 4;
// Relief fades out between these distances, in metres.
const vec2 RELIEF_FADE = vec2(4.0, 9.0);

void frameBark(vec2 uv, vec4 card, vec4 traits, mat4 basis, vec4 plant, sampler2D kinds, out vec3 barkUv, out vec3 grain, out vec3 tone, out float woodOpenness) {
  barkUv = vec3(uv, max(traits.z * plant.z, 0.02));
  grain = mat3(basis) * card.xyz / plant.z;
  tone = kindRow(kinds, plant.y, BARK_ROW).rgb * (0.92 + 0.16 * plant.x);
  woodOpenness = traits.x;
}

// Relief mapping (Policarpo, Oliveira and Comba, 2005): steps along the ray until it is under the height field,
// then halves the last step. `travel` is how far the ray moves in the texture while it sinks the whole depth.
vec2 traceRelief(vec2 entry, vec2 travel, sampler2D bark, float level) {
  float stride = 1.0 / float(LINEAR_STEPS);
  float depth = 0.0;
  for (int count = 0; count < LINEAR_STEPS; count++) {
    depth += stride;
    if (1.0 - textureLod(bark, entry + travel * depth, level).a <= depth) break;
  }
  for (int count = 0; count < BINARY_STEPS; count++) {
    stride *= 0.5;
    float halfway = depth - stride;
    if (1.0 - textureLod(bark, entry + travel * halfway, level).a <= halfway) depth = halfway;
  }
  return entry + travel * depth;
}

// `barkUv` ends with the metres that one repeat covers.
void paintBark(vec3 place, vec3 eye, vec3 barkUv, vec3 grain, vec3 roundNormal, vec3 tone, float woodOpenness, float barkRelief, float pixelAngle, vec4 light, sampler2D bark, out vec3 albedo, out vec3 surfaceNormal, out float openness, out vec3 shadowPlace, out float farShade, out float gloss, out float outline) {
  vec3 normal = normalize(roundNormal);
  vec3 around = cross(normal, grain);
  float away = distance(eye, place);
  vec3 toEye = (eye - place) / away;
  float level = patternLevel(away * pixelAngle, barkUv.z);
  float depth = barkRelief * fadeOut(RELIEF_FADE.x, RELIEF_FADE.y, away) * min(barkUv.z, 1.0);
  vec2 at = barkUv.xy;
  if (depth > 0.0) {
    vec2 slant = vec2(dot(toEye, around), dot(toEye, grain)) / max(dot(toEye, normal), 0.25);
    at = traceRelief(at, -slant * depth / barkUv.z, bark, level);
  }
  vec4 texel = textureLod(bark, at, level);
  albedo = tone * (0.2 + texel.b);
  surfaceNormal = normalize(normal - 2.6 * (around * (texel.r - 0.5) + grain * (texel.g - 0.5)));
  openness = min(1.0, woodOpenness + 0.25) * (0.7 + 0.3 * texel.a);
  // The lookup stands off the wood by more than a shadow texel, so a trunk does not speckle itself.
  shadowPlace = place + 0.3 * normal + 0.5 * normalize(light.xyz - place * light.w);
  farShade = 0.6;
  gloss = 0.08;
  outline = rise(0.15, 0.6, barkUv.z);
}
