const int LINEAR_STEPS = 8;
const int BINARY_STEPS = 4;
// Relief fades out between these distances, in metres.
const vec2 RELIEF_FADE = vec2(4.0, 9.0);
// A ray flatter than this cosine is traced as if it were not, or it would skip whole ridges.
const float FLATTEST_RAY = 0.25;
// How far the texture's slopes tip the normal.
const float BARK_BUMP = 1.9;
// At arm's length the bark is laid over itself this many times finer, and cut into this many flat tones.
const vec2 FINE_GRAIN = vec2(5.0, 3.0);
const float BARK_TONES = 6.0;

// The bark's texture coordinates, which end with the metres that one repeat covers, and the way that its grain runs.
void mapBark(vec2 uv, vec4 card, vec4 traits, mat4 basis, vec4 instance, out vec3 barkUv, out vec3 grain) {
  barkUv = vec3(uv, max(traits[DETAIL] * instance[SCALE], 0.02));
  grain = mat3(basis) * card.xyz / instance[SCALE];
}

// The species' colour, and how mossy the wood is.
void tintBark(vec3 position, vec3 roundNormal, vec4 traits, vec4 instance, out vec3 albedo, out float openness,
              out float moss) {
  albedo = barkColourOf(kinds, instance, position.y / kindRow(kinds, instance, SIZE_ROW)[HEIGHT]);
  openness = traits[OPENNESS];
  moss = mossOn(traits, instance, roundNormal);
}

// Relief mapping (Policarpo, Oliveira and Comba, 2005): steps along the ray until it is under the height field,
// then halves the last step. `travel` is how far the ray moves in the texture while it sinks the whole depth.
vec2 traceRelief(vec2 entry, vec2 travel, sampler2D heights, float level) {
  float stride = 1.0 / float(LINEAR_STEPS);
  float depth = 0.0;
  for (int count = 0; count < LINEAR_STEPS; count++) {
    depth += stride;
    if (1.0 - textureLod(heights, entry + travel * depth, level).a <= depth) break;
  }
  for (int count = 0; count < BINARY_STEPS; count++) {
    stride *= 0.5;
    float halfway = depth - stride;
    if (1.0 - textureLod(heights, entry + travel * halfway, level).a <= halfway) depth = halfway;
  }
  return entry + travel * depth;
}

// Finds the texel that the eye sees, by relief mapping where the bark is near, and the normal there.
void sampleBark(vec3 point, vec3 barkUv, vec3 grain, vec3 roundNormal, out vec4 barkTexel, out vec3 surfaceNormal) {
  vec3 normal = normalize(roundNormal);
  vec3 around = cross(normal, grain);
  float eyeDistance = distance(eye, point);
  vec3 toEye = (eye - point) / eyeDistance;
  float level = patternLevel(eyeDistance * pixelAngle, barkUv.z);
  float depth = barkRelief * fadeOut(RELIEF_FADE.x, RELIEF_FADE.y, eyeDistance) * min(barkUv.z, 1.0);
  vec2 at = barkUv.xy;
  if (depth > 0.0) {
    vec2 slant = vec2(dot(toEye, around), dot(toEye, grain)) / max(dot(toEye, normal), FLATTEST_RAY);
    at = traceRelief(at, -slant * depth / barkUv.z, bark, level);
  }
  barkTexel = textureLod(bark, at, level);
  // Magnified texels would blur. Contours through them stay sharp however near the eye comes.
  float texelsPerPixel = eyeDistance * pixelAngle * PATTERN_TEXELS / barkUv.z;
  if (texelsPerPixel < 2.0) {
    float fine = textureLod(bark, at * FINE_GRAIN, level + wholeLevel(texelsPerPixel)).a - 0.7;
    float tone = BARK_TONES * (barkTexel.b + 0.13 * fine) + 0.5;
    float softness = 0.25 * texelsPerPixel;
    float stepped = (floor(tone) + linearStep(0.5 - softness, 0.5 + softness, fract(tone)) - 0.5) / BARK_TONES;
    barkTexel.b = mix(stepped, barkTexel.b, linearStep(1.0, 2.0, texelsPerPixel));
  }
  surfaceNormal = normalize(normal - BARK_BUMP * (around * (barkTexel.r - 0.5) + grain * (barkTexel.g - 0.5)));
}

// Furrows are darker and see less of the sky. Twigs are too thin for ink.
void paintBark(vec4 barkTexel, vec3 barkUv, float moss, vec3 roundNormal, inout vec3 albedo, inout float openness,
               inout vec3 surfaceNormal, out float gloss, out float outline) {
  albedo *= DARKEST_BARK + barkTexel.b;
  if (moss > 0.15) {
    // Moss creeps up the furrows, in ragged patches.
    vec4 patches = textureLod(noise, barkUv.xy * vec2(1.0, 0.6), 1.0) - 0.5;
    float growth = moss + 0.9 * patches.g + 0.25 * patches.b - 0.25 * (barkTexel.b - 0.75);
    vec3 cushion = MOSS_COLOUR * (0.62 + 0.3 * barkTexel.b + 0.25 * growth + 0.55 * patches.b);
    float covered = linearStep(0.48, 0.52, growth);
    albedo = mix(albedo, cushion, covered);
    surfaceNormal = mix(surfaceNormal, roundNormal, 0.75 * covered);
  }
  openness = min(1.0, openness + 0.25) * (0.7 + 0.3 * barkTexel.a);
  gloss = 0.03;
  outline = linearStep(0.15, 0.6, barkUv.z);
}

// The shadow's lookup stands off the wood by more than a texel of the map, so a trunk does not speckle itself.
void offsetBarkShadow(vec3 point, vec3 roundNormal, out vec3 shadowPoint, out float farShade) {
  shadowPoint = point + 0.3 * normalize(roundNormal) + 0.5 * directionTo(light, point);
  farShade = 0.6;
}
