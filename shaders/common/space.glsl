// `local` is a position in its mesh. `place` is a position relative to the anchor, a point near the viewer whose
// coordinates are multiples of ANCHOR_STEP: it stays precise anywhere, with or without large-world rendering.
// Constants that no shader declares come from src/render/materials/shader-constants.ts.

const float TAU = 6.2831853;

void project(vec3 local, vec3 origin, mat4 world, mat4 viewProjection, out vec3 place, out vec4 worldPosition, out vec4 clip) {
  place = origin + local;
  worldPosition = world * vec4(local, 1.0);
  clip = viewProjection * worldPosition;
}

// For things at infinity: a direction ignores where the camera is, and this depth lies behind everything.
void projectFar(vec3 bearing, mat4 viewProjection, out vec4 clip) {
  clip = viewProjection * vec4(bearing, 0.0);
  clip.z = clip.w * 0.9999998;
}

void keepPosition(vec3 position, out vec3 local) {
  local = position;
}

// Coordinates for a repeating texture, turned off the axes. The texture repeats length(turns) times in ANCHOR_STEP.
vec2 patternAt(vec2 ground, vec2 turns) {
  vec2 axis = turns / ANCHOR_STEP;
  return vec2(dot(ground, axis), dot(ground, vec2(-axis.y, axis.x)));
}

// Mipmaps are not blended, so this changes no picture. A software renderer samples four pixels at once only if their levels are equal.
float wholeLevel(float level) {
  return floor(level + 0.5);
}

// The mipmap level for a 256-texel pattern that repeats every `period` metres, where a pixel covers `footprint`.
float patternLevel(float footprint, float period) {
  return wholeLevel(log2(max(footprint * 256.0 / period, 1.0)));
}

// `seconds` wraps at 1000, so a frequency in hertz may have three decimals.
float oscillate(float seconds, float hertz, float phase) {
  return sin(TAU * fract(seconds * hertz + phase));
}

// Three numbers from 0 to 1 for a lattice point, by multiplying and folding bits.
vec3 dice(ivec3 point) {
  uvec3 bits = uvec3(point + 65536);
  uint mixed = bits.x * 0x27d4eb2fu + bits.y * 0x165667b1u + bits.z * 0x9e3779b1u;
  mixed = (mixed ^ (mixed >> 15u)) * 0x85ebca6bu;
  mixed = (mixed ^ (mixed >> 13u)) * 0xc2b2ae35u;
  return vec3(uvec3(mixed >> 2u, mixed >> 12u, mixed >> 22u) & 1023u) / 1023.0;
}

// 0 before `from`, 1 after `to`, and straight between: half the work of smoothstep, for borders too thin to tell.
float rise(float from, float to, float value) {
  return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// 1 before `from` and 0 after `to`. smoothstep itself is undefined with its edges reversed.
float fadeOut(float from, float to, float value) {
  float share = rise(from, to, value);
  return 1.0 - share * share * (3.0 - 2.0 * share);
}
