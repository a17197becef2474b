// Boulders and logs sink away at the end of their range, which is shorter for small stones.
void settleProp(vec4 world3, vec4 plant, vec4 treeRanges, inout vec3 local) {
  local = mix(world3.xyz, local, fadeOut(0.75, 1.0, plant.w / (treeRanges.w * min(1.0, 1.5 * plant.z))));
}

// The edge ramp would darken whole facets, so it is given the normal of the ball that they were cut from.
void roundOff(vec3 position, mat4 basis, inout vec3 roundNormal, out vec3 facetNormal) {
  facetNormal = roundNormal;
  roundNormal = 0.15 * roundNormal + normalize(mat3(basis) * position);
}

void paintBoulder(vec3 place, vec3 eye, vec3 facetNormal, vec4 traits, vec4 plant, float pixelAngle, vec3 rockColour, vec3 strataColour, vec3 lushColour, vec2 water, float treeLine, sampler2D facets, sampler2D noise, out vec3 albedo, out vec3 surfaceNormal, out float openness, out vec3 shadowPlace, out float farShade, out float gloss, out float outline) {
  vec3 normal = normalize(facetNormal);
  vec2 plane = facetPlane(normal);
  vec3 facet = textureLod(facets, ontoPlane(plane, place) / 4.0, patternLevel(distance(place, eye) * pixelAngle, 4.0)).xyz - 0.5;
  vec4 mottle = texture(noise, ontoPlane(plane, place) / 8.0);
  float height = place.y - water.x;
  float moss = smoothstep(1.18, 1.3, 0.9 * normal.y + 0.25 * (mottle.r + mottle.b) + 0.25 * plant.x) * step(0.8, height) * step(height, treeLine);
  albedo = mix(mix(rockColour, strataColour, 0.6 * plant.x) * (0.92 + 0.16 * facet.z + 0.2 * mottle.b), lushColour * vec3(1.2, 0.95, 0.8), 0.7 * moss);
  albedo *= 0.82 + 0.18 * smoothstep(0.1, 0.16, height);
  surfaceNormal = normalize(normal + fromPlane(plane, 0.16 * facet.xy));
  openness = traits.x * traits.x;
  shadowPlace = place + (0.25 + 0.004 * plant.w) * normal;
  farShade = 1.0;
  gloss = 0.16;
  outline = min(1.0, plant.z);
}
