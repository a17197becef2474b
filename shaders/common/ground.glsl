// What the terrain and the grass on it both read, so that they have one colour and one normal.

vec3 reliefNormal(vec4 relief) {
  vec2 tilt = relief.xy * 2.0 - 1.0;
  return vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.01)), tilt.y);
}

// Noise at three sizes that never line up: drifts of tens of metres, mottling, and grit underfoot.
const vec2 BROAD_TURNS = vec2(19.0, 11.0);
const vec2 FINE_TURNS = vec2(430.0, -311.0);
const vec2 GRIT_TURNS = vec2(-1201.0, 2300.0);
// The share of the sunlight that a forest keeps from its floor, where no shadow map says better.
const float FOREST_SHADE = 0.7;

// Grass is this much darker at its roots, and so is the ground between them.
const vec3 ROOT_SHADE = vec3(0.68, 0.78, 0.8);

// Far away, a tuft's own light and dark give way to the plain colour of the ground.
float tuftContrast(float away, float grassRange) {
  return 1.0 - rise(0.1 * grassRange, 0.8 * grassRange, away);
}

// Hollows and forest floors see less of the sky.
float groundOpenness(vec4 relief, vec4 shares) {
  return 1.0 - 0.12 * shares.y - (0.9 + 1.3 * shares.z) * max(relief.b - 0.47, 0.0);
}

// How much sand, forest floor, rock and snow there is. `bands` holds the blend's width, the edge noise and the colour noise.
vec4 coverShares(vec4 cover, vec4 broad, vec4 fine, vec3 bands) {
  vec4 wobble = vec4(fine.r, broad.a, fine.a, fine.g) + vec4(broad.b, fine.r, broad.b, broad.b) - 1.0;
  vec4 width = 0.004 + bands.x * vec4(0.15, 1.0, 0.15, 0.15) * (1.0 + bands.y * (2.0 * broad.r - 1.0));
  return smoothstep(0.5 - width, 0.5 + width, cover + 0.42 * bands.y * wobble);
}

// `altitude` is 1 at the tree line.
vec3 meadowColour(float moisture, float altitude, float wooded, vec4 broad, vec4 fine, vec3 bands, vec3 grassColour, vec3 lushColour, vec3 uplandColour, vec3 forestColour) {
  float lush = mix(0.5, rise(0.2, 0.85, moisture + 0.8 * (broad.r - 0.5) + 0.45 * (broad.b - 0.5) + 0.45 * (fine.g - 0.5)), bands.z);
  vec3 meadow = mix(grassColour, lushColour, lush);
  meadow = mix(meadow, uplandColour, rise(0.3, 1.1, altitude + 0.9 * (0.5 - lush)) * 0.85);
  return mix(meadow, forestColour, 0.85 * wooded) * (1.0 + bands.z * (0.3 * (broad.a - 0.5) - 0.1 * rise(0.56, 0.6, 0.5 * (broad.b + fine.r))));
}

// How much of a lake's bed is weed.
float weedAt(vec4 broad, vec4 fine, float depth) {
  return rise(0.52, 0.6, 0.6 * broad.b + 0.4 * fine.r) * rise(0.3, 1.5, depth);
}

// Gusts are a noise that the wind carries across the land. From 0 to 1.
float gustAt(vec2 ground, vec2 windDrift, sampler2D noise, float level) {
  return smoothstep(0.42, 0.75, textureLod(noise, patternAt(ground - windDrift, vec2(52.0, 33.0)), level).g);
}
