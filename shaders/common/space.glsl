// A `point` is measured from the anchor, a spot near the viewer whose coordinates are multiples of ANCHOR_STEP. It
// stays precise anywhere, with or without large-world rendering.
// Constants that no shader declares come from src/render/materials/shader-constants.ts.

const float TAU = 6.2831853;
// The last depth before the far plane that a 24-bit buffer can hold.
const float FARTHEST_DEPTH = 0.9999998;
const float PATTERN_TEXELS = 256.0;

// Takes a vertex to the world and to the screen. The mesh must not be turned or scaled.
void project(vec3 localPoint, out vec3 point, out vec4 worldPosition, out vec4 clip) {
  point = origin + localPoint;
  worldPosition = world * vec4(localPoint, 1.0);
  clip = viewProjection * worldPosition;
  // SwiftShader cannot interpolate from a vertex whose w is 0, such as the one right under a level eye.
  if (abs(clip.w) < 1e-3) clip.w = -1e-3;
}

// For things at infinity: a direction ignores where the camera is, and this depth lies behind everything.
void projectFar(vec3 bearing, out vec4 clip) {
  clip = viewProjection * (world * vec4(bearing, 0.0));
  clip.z = clip.w * FARTHEST_DEPTH * farSide;
}

// Leaves a vertex where its mesh has it.
void keepPosition(vec3 position, out vec3 localPoint) {
  localPoint = position;
}

// Coordinates for a repeating texture, turned off the axes. The texture repeats length(turns) times in ANCHOR_STEP.
vec2 patternAt(vec2 ground, vec2 turns) {
  vec2 axis = turns / ANCHOR_STEP;
  return vec2(dot(ground, axis), dot(ground, vec2(-axis.y, axis.x)));
}

// Mipmaps are not blended, so this changes no picture. A software renderer samples four pixels at once only if their
// levels are equal.
float wholeLevel(float level) {
  return floor(level + 0.5);
}

// The mipmap level for a pattern that repeats every `period` metres, where a pixel covers `footprint`.
float patternLevel(float footprint, float period) {
  return wholeLevel(log2(max(footprint * PATTERN_TEXELS / period, 1.0)));
}

// The clock wraps at 1,000 s, so a frequency may have three decimals.
float oscillate(float clock, float hertz, float phase) {
  return sin(TAU * fract(clock * hertz + phase));
}

// Three numbers from 0 to 1 for a lattice point. The multipliers are primes of xxHash and of MurmurHash3's finaliser.
vec3 hash3(ivec3 cell) {
  uvec3 bits = uvec3(cell + 65536);
  uint mixed = bits.x * 0x27d4eb2fu + bits.y * 0x165667b1u + bits.z * 0x9e3779b1u;
  mixed = (mixed ^ (mixed >> 15u)) * 0x85ebca6bu;
  mixed = (mixed ^ (mixed >> 13u)) * 0xc2b2ae35u;
  return vec3(uvec3(mixed >> 2u, mixed >> 12u, mixed >> 22u) & 1023u) / 1023.0;
}

// 0 before `from`, 1 after `to`, and straight between: half the work of smoothstep, for borders too thin to tell.
float linearStep(float from, float to, float value) {
  return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// 1 before `from` and 0 after `to`. smoothstep itself is undefined with its edges reversed.
float fadeOut(float from, float to, float value) {
  float share = linearStep(from, to, value);
  return 1.0 - share * share * (3.0 - 2.0 * share);
}
