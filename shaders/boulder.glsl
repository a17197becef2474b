// Boulders and logs sink away at the end of their range.
void settleProp(vec4 world3, vec4 plant, vec4 treeRanges, inout vec3 local) {
  local = mix(world3.xyz, local, fadeOut(0.75 * treeRanges.w, treeRanges.w, plant.w));
}

void paintBoulder(vec3 place, vec3 eye, vec3 roundNormal, vec4 traits, vec4 plant, float pixelAngle, vec3 rockColour, vec3 strataColour, vec3 lushColour, vec2 water, float treeLine, sampler2D facets, sampler2D noise, out vec3 albedo, out vec3 surfaceNormal, out float openness, out vec3 shadowPlace, out float farShade, out float gloss, out float outline) {
  vec3 normal = normalize(roundNormal);
  vec2 plane = facetPlane(normal);
  vec3 facet = textureLod(facets, ontoPlane(plane, place) / 4.0, patternLevel(distance(place, eye) * pixelAngle, 4.0)).xyz - 0.5;
  vec4 mottle = texture(noise, (place.xz + place.y) / 8.0);
  float height = place.y - water.x;
  float moss = smoothstep(1.0, 1.04, 0.5 * normal.y + mottle.r * 0.7 + 0.3 * plant.x) * step(0.8, height) * step(height, treeLine);
  albedo = mix(mix(rockColour, strataColour, 0.6 * plant.x) * (0.92 + 0.16 * facet.z + 0.2 * mottle.b), lushColour * 0.85, 0.75 * moss);
  albedo *= 0.75 + 0.25 * smoothstep(0.1, 0.16, height);
  surfaceNormal = normalize(normal + fromPlane(plane, 0.3 * facet.xy));
  openness = traits.x;
  shadowPlace = place + (0.25 + 0.004 * plant.w) * normal;
  farShade = 1.0;
  gloss = 0.16;
  outline = 1.0;
}
