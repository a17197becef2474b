// The sky without sun, stars or clouds. Haze uses it too, so far land melts into whatever lies behind it.
vec3 skyColour(vec3 bearing, vec3 toSun, vec3 zenithColour, vec3 horizonColour, vec3 glowColour) {
  float height = max(bearing.y, 0.0);
  float sunward = 0.5 + 0.5 * dot(bearing, toSun);
  float wide = sunward * sunward * sunward;
  float close = wide * wide * wide * wide;
  // The horizon's colour climbs higher under a low sun. It lies between blue and gold, which alone would mix to grey.
  float low = exp((2.4 * wide * (1.0 - abs(toSun.y)) - 4.4) * height);
  vec3 sky = mix(zenithColour, horizonColour, low);
  return mix(sky, glowColour, min(1.0, 0.85 * wide * low * low + 0.4 * close * close * close * close));
}

// Depths are stored in the refraction's alpha. The root spends its 8 bits on the shallows.
const float DEEPEST_STORED = 6.0;
const float HIGHEST_STORED = 0.25;

float storeDepth(float depth) {
  return sqrt(clamp((depth + HIGHEST_STORED) / DEEPEST_STORED, 0.0, 1.0));
}

float loadDepth(float stored) {
  return stored * stored * DEEPEST_STORED - HIGHEST_STORED;
}

// The colour and the share of the murk between the eye and a place under water. `water` is its level and its clarity.
vec4 murkAt(vec3 place, vec3 eye, vec2 water, vec3 shallowColour, vec3 deepColour) {
  float depth = max(water.x - place.y, 0.0);
  // From above, refraction bends every ray steeply down, so depth matters more than distance.
  float path = eye.y < water.x ? 0.085 * distance(eye, place) + 0.12 * depth : depth;
  float cloudiness = 1.0 - exp(-2.2 * path / water.y);
  return vec4(mix(deepColour, shallowColour, exp(-0.9 * path * path / (water.y * water.y))), cloudiness);
}

// Below 1, haze comes on sooner than in real air, which gives even a wood some depth.
const float HAZE_CURVE = 0.85;
// Mist thins by a factor of e in this height, in metres.
const float MIST_HEIGHT = 26.0;

// `air` is the haze's density, the mist's, and the distance at which the land ends.
void measureAir(vec3 place, vec3 eye, vec3 air, vec2 water, vec3 toSun, vec3 zenithColour, vec3 horizonColour, vec3 glowColour, out vec4 haze) {
  vec3 offset = place - eye;
  float away = length(offset) + 1e-3;
  float eyeHeight = abs(eye.y - water.x);
  float height = max(place.y - water.x, 0.0);
  float thinning = exp(-(eyeHeight + height) / 1500.0);
  // The mean of an exponential fog along the ray.
  float climb = abs(height - eyeHeight) / MIST_HEIGHT + 0.01;
  float mist = air.y * away * exp(-min(height, eyeHeight) / MIST_HEIGHT) * (1.0 - exp(-climb)) / climb;
  float edge = smoothstep(0.62 * air.z, 0.98 * air.z, length(offset.xz));
  float share = 1.0 - exp(-pow(air.x * away * thinning + 1e-9, HAZE_CURVE) - mist) * (1.0 - edge);
  // Thin haze is bluer than the horizon, which stacks ridges in layers of colour.
  vec3 sky = skyColour(offset / away, toSun, zenithColour, horizonColour, glowColour);
  haze = vec4(mix(sky, mix(zenithColour, horizonColour, 0.33), 0.85 * (1.0 - share) * exp(-mist)), share);
}

void measureWater(vec3 place, vec3 eye, vec2 water, vec3 shallowColour, vec3 deepColour, inout vec4 haze) {
  if (place.y < water.x) haze = murkAt(place, eye, water, shallowColour, deepColour);
}

// Alpha tells the ink pass how strongly to outline a surface, and stays 1 where there is no such pass.
void veil(vec3 lit, vec4 haze, float outline, float inking, out vec4 colour) {
  colour = vec4(mix(lit, haze.rgb, haze.a), mix(1.0, outline * (1.0 - haze.a), inking));
}

// The same per vertex, for surfaces that lie many layers deep: haze is linear, so it may come before the ramp.
void veilEarly(vec4 haze, inout vec3 shaded, inout vec3 sunlight) {
  shaded = mix(shaded, haze.rgb, haze.a);
  sunlight *= 1.0 - haze.a;
}

void markDepth(vec3 place, vec2 water, float refracting, inout vec4 colour) {
  colour.a = mix(colour.a, storeDepth(water.x - place.y), refracting);
}
