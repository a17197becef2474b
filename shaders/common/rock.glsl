// A texel of the facet pattern with no tilt, a middling tone and no crack.
const vec4 FLAT_FACET = vec4(0.5, 0.5, 0.5, 0.95);

// Whichever plane a surface most faces. A pattern projected on it is never stretched on a cliff,
// and facets have hard borders anyway, which hide the change of plane.
// Gives whether its first axis is x rather than z, and whether its second is z rather than y.
vec2 facetPlane(vec3 normal) {
  vec3 weight = abs(normal);
  float lies = step(1.6 * max(weight.x, weight.z), weight.y);
  return vec2(max(lies, step(weight.x, weight.z)), lies);
}

vec2 ontoPlane(vec2 plane, vec3 point) {
  return mix(point.zy, point.xz, plane);
}

// The same, sheared so that the pattern's rows follow the dip of the strata.
vec2 ontoBeds(vec2 plane, vec3 point) {
  return ontoPlane(plane, vec3(point.x, point.y - dot(point.xz, vec2(DIP_EAST, DIP_NORTH)), point.z));
}

vec3 fromPlane(vec2 plane, vec2 tilt) {
  vec2 chosen = plane * tilt;
  return vec3(chosen.x, tilt.y - chosen.y, tilt.x - chosen.x + chosen.y);
}
