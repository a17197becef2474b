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

// Rock and snow are pale, and throw the sun about. This share of it is lost to a lit face, and shade gains this much.
// What shade gains is sunlight, and so warm.
const float BOUNCED_SUN = 0.27;
const vec3 BOUNCED_SHADE = vec3(0.3, 0.17, 0.06);

// Narrows the range of light where `paleness` is 1, or lit faces would bleach and shaded ones go black.
void bounceLight(float paleness, inout vec3 ambient, inout vec3 direct) {
  ambient *= 1.0 + BOUNCED_SHADE * paleness;
  direct *= 1.0 - BOUNCED_SUN * paleness;
}
