// The metres that one repeat of the facets, and of the mottling, covers.
const float FACET_PERIOD = 4.0;
const float MOTTLE_PERIOD = 8.0;
// Moss is the lush grass's colour times this. It grows from this many metres above the water.
const vec3 MOSS_TINT = vec3(1.2, 0.95, 0.8);
const float MOSS_FROM = 0.8;
const vec3 LICHEN_TINT = vec3(0.26, 0.28, 0.1);

// The edge ramp would darken whole facets, so it is given the normal of the ball that they were cut from.
void roundOff(vec4 card, mat4 basis, inout vec3 roundNormal, out vec3 facetNormal) {
  facetNormal = roundNormal;
  roundNormal = 0.15 * roundNormal + normalize(mat3(basis) * card.xyz);
}

// The kind's colour, which on some stones lies toward that of the strata.
void tintRock(vec4 traits, vec4 instance, out vec3 albedo, out float age) {
  albedo = mix(kindRow(kinds, instance, BODY_ROW).rgb, strataColour, 0.6 * instance[TINT]) * (1.0 + traits[RANDOM]);
  age = traits[SWAY];
}

// Mottled rock, with moss on top, lichen if it is old, and a wet line at the water.
void paintBoulder(vec3 point, vec3 facetNormal, vec4 instance, float age, inout vec3 albedo,
                  out vec3 surfaceNormal) {
  vec3 normal = normalize(facetNormal);
  vec2 plane = facetPlane(normal);
  vec2 at = ontoPlane(plane, point);
  float level = patternLevel(distance(point, eye) * pixelAngle, FACET_PERIOD);
  vec3 facet = textureLod(facets, at / FACET_PERIOD, level).xyz - 0.5;
  vec4 mottle = texture(noise, at / MOTTLE_PERIOD);
  surfaceNormal = normalize(normal + fromPlane(plane, 0.16 * facet.xy));

  float above = point.y - waterLevel;
  float damp = 0.25 * (mottle.r + mottle.b + instance[TINT]) + age * (age < 0.0 ? 1.0 : 2.2 * mottle.a - 0.3);
  float moss = smoothstep(1.18, 1.3, 0.9 * normal.y + damp);
  moss *= step(MOSS_FROM, above) * step(point.y - seaLevel, treeLine);
  vec3 rock = albedo * (0.92 + 0.16 * facet.z + 0.2 * mottle.b);
  float lichen = linearStep(0.0, 0.06, mottle.r + 0.5 * mottle.b - 0.88);
  rock *= 1.0 + max(age, 0.0) * (lichen * LICHEN_TINT + 0.6 * (mottle.a - 0.5));
  vec3 mossColour = lushColour * MOSS_TINT * (1.0 - 0.4 * age * (1.3 - mottle.b));
  albedo = mix(rock, mossColour, (0.7 + 0.25 * age) * moss) * (0.82 + 0.18 * smoothstep(0.1, 0.16, above));
}

// A boulder is darkest at its foot, and a pebble is too small for ink.
void polishBoulder(vec4 traits, vec4 instance, out float openness, out float gloss, out float outline) {
  openness = traits[OPENNESS] * traits[OPENNESS];
  gloss = 0.16;
  outline = min(1.0, instance[SCALE]);
}

// The shadow's lookup stands off the rock, further where the maps are coarser.
void offsetBoulderShadow(vec3 point, vec3 facetNormal, vec4 instance, out vec3 shadowPoint, out float farShade) {
  shadowPoint = point + (0.25 + 0.004 * instance[DISTANCE]) * normalize(facetNormal);
  farShade = 1.0;
}
