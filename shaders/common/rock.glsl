// A pattern projected along whichever axis the surface most faces, so that it is never stretched on a cliff.
// Facets have hard borders anyway, which hide the change of axis. Gives their tilt, and their tone in w.
vec4 facetsAt(vec3 place, vec3 normal, float period, float footprint, sampler2D facets) {
  vec3 weight = abs(normal);
  bool lies = weight.y > max(weight.x, weight.z) * 1.6;
  vec3 across = lies || weight.z > weight.x ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
  vec3 up = lies ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  vec4 facet = textureLod(facets, vec2(dot(place, across), dot(place, up)) / period, patternLevel(footprint, period)) - 0.5;
  return vec4(across * facet.x + up * facet.y, facet.z);
}
