// The last pass over the picture: smooth edges, then ink. A post-process, so it is a whole shader and not a stage.
precision highp float;
varying vec2 vUV;
uniform sampler2D textureSampler;
uniform highp sampler2D depths;
uniform vec2 texel;
uniform float ink;
// 1, or -1 if the depth buffer is reversed.
uniform float farSide;

const vec3 LUMA = vec3(0.3, 0.59, 0.11);
// Edges with less contrast than this are left sharp.
const float FAINTEST_EDGE = 0.045;
const float LONGEST_BLUR = 3.0;
const float GRAZING_WEIGHT = 4.0;

// In a host's HDR pipeline the picture is linear, and edges are still judged by colour as it is seen.
#ifdef LINEAR_COLOUR
#define TO_SEEN(colour) pow(colour, vec3(1.0 / 2.2))
#define FROM_SEEN(colour) pow(colour, vec3(2.2))
#else
#define TO_SEEN(colour) colour
#define FROM_SEEN(colour) colour
#endif

vec3 seenAt(vec2 offset) {
  return TO_SEEN(textureLod(textureSampler, vUV + offset * texel, 0.0).rgb);
}

vec3 colourAt(vec2 offset) {
#ifdef LINEAR_COLOUR
  // The sampler would blend in linear light, which fattens every bright edge.
  vec2 corner = floor(offset);
  vec2 share = offset - corner;
  vec3 low = mix(seenAt(corner), seenAt(corner + vec2(1.0, 0.0)), share.x);
  return mix(low, mix(seenAt(corner + vec2(0.0, 1.0)), seenAt(corner + 1.0), share.x), share.y);
#else
  return seenAt(offset);
#endif
}

float lumaAt(vec2 offset) {
  return dot(colourAt(offset), LUMA);
}

// From 0 near to 1 far.
float depthAt(vec2 offset) {
  float stored = textureLod(depths, vUV + offset * texel, 0.0).r;
  return farSide > 0.0 ? stored : 1.0 - stored;
}

// Blurs along an edge and never across it, in the manner of Lottes's FXAA.
vec3 smoothEdge(vec3 centre) {
  float rising = lumaAt(vec2(0.5, 0.5)) - lumaAt(vec2(-0.5, -0.5));
  float falling = lumaAt(vec2(0.5, -0.5)) - lumaAt(vec2(-0.5, 0.5));
  vec2 along = vec2(falling - rising, rising + falling);
  float contrast = length(along);
  if (contrast < FAINTEST_EDGE) return centre;
  along /= contrast;
  along *= min(0.45 / (min(abs(along.x), abs(along.y)) + 0.08), LONGEST_BLUR);
  vec3 beside = colourAt(along) + colourAt(-along);
  return mix(centre, 0.5 * beside, 0.66 * smoothstep(FAINTEST_EDGE, 2.5 * FAINTEST_EDGE, contrast));
}

// How sharply the depth falls away along one axis. A slope that is steep on both sides is a cliff seen at a grazing
// angle, whose every facet would otherwise leave a dot, so it counts against the bend.
float bendAlong(vec2 axis, float depth) {
  vec2 steps = vec2(depthAt(axis), depthAt(-axis)) - depth;
  return max(steps.x + steps.y - GRAZING_WEIGHT * min(abs(steps.x), abs(steps.y)), 0.0);
}

// The depth buffer is linear across any plane, however it slants. It bends only at outlines and ridges.
float outlineStrength() {
  float depth = depthAt(vec2(0.0));
  float bend = bendAlong(vec2(1.0, 0.0), depth) + bendAlong(vec2(0.0, 1.0), depth);
  // Dividing by the depth that is left makes it a share of the distance.
  return smoothstep(0.05, 0.32, bend / max(1.0 - depth, 2e-5));
}

void main(void) {
  vec4 centre = textureLod(textureSampler, vUV, 0.0);
  vec3 colour = smoothEdge(TO_SEEN(centre.rgb));
  if (ink * centre.a > 0.02) {
    // Multiplying a colour by itself darkens it and keeps its hue, so the line is tinted by the surface.
    colour = mix(colour, 0.75 * colour * colour, ink * centre.a * outlineStrength());
  }
  gl_FragColor = vec4(FROM_SEEN(colour), 1.0);
}
