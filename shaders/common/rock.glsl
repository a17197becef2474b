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

// A texel of the facets is wider than many pixels, so their tilts are cut into planes with crisp borders.
vec2 crispTilt(vec2 tilt) {
  return sign(tilt) * clamp(30.0 * abs(tilt) - 3.3, 0.0, 1.0);
}

// The shares of the sun on a face that it grazes, and on one that it strikes squarely.
const vec2 PALE_SUN = vec2(0.36, 0.8);
// Rock throws the sun about, which warms its shade by these shares, and stays grey in the sun. Snow is blue in the
// shade and cream in the sun.
const vec3 ROCK_SHADE = vec3(0.42, 0.34, 0.22);
const vec3 ROCK_SUN = vec3(-0.08, -0.07, -0.03);
const vec3 SNOW_SHADE = vec3(0.1, 0.085, 0.02);
const vec3 SNOW_SUN = vec3(0.31, 0.14, -0.3);
// A strong sun is held to this many times what the sky leaves below white, so that snow never clips.
const float SNOW_HEADROOM = 1.4;
// Open snow gathers this many times the shade's colour.
const float FULL_SKY = 1.25;

// The toon step would bleach all lit rock and snow to one tone, so their planes also take the sun by their angle.
// `paleness` is how much there is of each.
void bounceLight(vec2 paleness, vec3 surfaceNormal, vec3 toLight, inout vec3 ambient, inout vec3 direct) {
  // Under a low sun, level snow still counts as well lit.
  float squareness = linearStep(0.0, 0.35 + 0.65 * toLight.y, dot(surfaceNormal, toLight));
  squareness *= mix(sqrt(squareness), 1.5 - 0.5 * squareness, paleness.y);
  float share = mix(PALE_SUN.x, PALE_SUN.y, mix(0.8, squareness, min(colourNoise, 1.0)));
  ambient *= 1.0 + ROCK_SHADE * paleness.x + SNOW_SHADE * paleness.y;
  float headroom = SNOW_HEADROOM * (1.0 - FULL_SKY * shadeColour.g) / (lightColour.g + 1e-3);
  share *= mix(1.0, clamp(headroom, 0.3, 1.0), paleness.y);
  direct *= mix(1.0, share, paleness.x + paleness.y) * (1.0 + ROCK_SUN * paleness.x + SNOW_SUN * paleness.y);
}

// Rock is darker and bluer above the trees, where it stands against snow.
vec3 darkenHeights(float shareOfSnowLine, float strength) {
  return 1.0 - vec3(0.3, 0.28, 0.2) * linearStep(0.85, 1.1, shareOfSnowLine) * min(strength, 1.0);
}
