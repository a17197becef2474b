// How quickly the horizon's red, green and blue give way overhead. Mixed evenly, blue and cream would pass through
// grey. These take the sky through turquoise under a high sun, and through rose and violet under a low one.
const vec3 DAY_FALLOFF = vec3(4.9, 3.2, 2.7);
const vec3 DUSK_FALLOFF = vec3(4.6, 5.0, 5.6);

// The sky without sun, stars or clouds. Haze uses it too, so far land melts into whatever lies behind it.
vec3 skyColour(vec3 bearing, vec3 sun, vec3 zenith, vec3 skyline, vec3 glow) {
  float sunward = 0.5 + 0.5 * dot(bearing, sun);
  // Powers of that make a wide glow round the sun and a close one.
  float wide = sunward * sunward * sunward;
  float close = wide * wide * wide * wide;
  // The horizon's colour climbs higher under a low sun.
  vec3 falloff = mix(DUSK_FALLOFF, DAY_FALLOFF, linearStep(0.08, 0.32, abs(sun.y)));
  vec3 low = exp(falloff * ((0.5 * wide * (1.0 - abs(sun.y)) - 1.0) * max(bearing.y, 0.0)));
  vec3 sky = mix(mix(zenith, skyline, low), glow, 0.9 * wide * low.g * low.g);
  // Close to the sun the glow only ever adds light, as the blend mode "screen" does.
  return sky + (1.0 - sky) * glow * (0.42 * close * close * close * close);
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

// A diver sees much further than the clarity from above would allow, or there would be nothing to dive for. These are
// the metres of murk that a metre of distance, and of depth, count as.
const vec2 DIVERS_MURK = vec2(0.11, 0.05);

// A tarn is any water above the sea.
bool isTarn(float level, float sea) {
  return level > sea + 0.01;
}

// A tarn's shallows are darker and colder than the sea's.
vec3 shallowsOf(float level, float sea, vec3 shallow, vec3 deep) {
  return isTarn(level, sea) ? 0.7 * mix(shallow, deep, 0.4) : shallow;
}

// What a diver sees where nothing is in sight: bright toward the surface and dark below, with no horizon between.
vec3 depthsColour(float rise, vec3 shallow, vec3 deep) {
  return mix(deep, shallow, clamp(0.3 + 0.75 * rise, 0.0, 1.0));
}

// The colour and the share of the murk, by Beer and Lambert's law. At `clarities` 1 it hides nine tenths.
vec4 murkOver(float clarities, vec3 shallow, vec3 deep) {
  return vec4(mix(deep, shallow, exp(-0.9 * clarities * clarities)), 1.0 - exp(-2.2 * clarities));
}

// The murk between the eye and a point under water. From above, refraction bends every ray steeply down, so depth
// matters more than distance.
vec4 murkBetween(vec3 from, vec3 point, float level, float sight, vec3 shallow, vec3 deep) {
  float depth = max(level - point.y, 0.0);
  float range = distance(from, point) + 1e-3;
  bool isDiver = from.y < level;
  vec3 far = isDiver ? depthsColour((point.y - from.y) / range, shallow, deep) : deep;
  vec3 near = isDiver ? mix(far, shallow, 0.25) : shallow;
  return murkOver((isDiver ? dot(DIVERS_MURK, vec2(range, depth)) : depth) / sight, near, far);
}

// Below 1, haze comes on sooner than in real air, which parts even near hills.
const float HAZE_CURVE = 0.8;
// Within about this many metres it is held back, so that the foreground keeps its full contrast and warmth.
const float CLEAR_FOREGROUND = 160.0;
// Haze and mist thin by a factor of e in these heights, in metres.
const float HAZE_HEIGHT = 1900.0;
const float MIST_HEIGHT = 26.0;
// Haze is this much thicker before the foot of a mountain, and half that at this height. So each ridge stands dark
// against the pale foot of the next.
const float VALLEY_HAZE = 0.45;
const float VALLEY_HEIGHT = 220.0;
// The land fades wholly into the sky between these shares of its range, which hides its edge.
const vec2 EDGE_FADE = vec2(0.62, 0.98);
// A wood's air has half of its effect at this distance, in metres. What lies far beyond the wood is spared most of it.
const float WOOD_DEPTH = 52.0;
const vec2 BEYOND_WOOD = vec2(130.0, 420.0);
// What leaves make of the sky's light before that air scatters it: teal away from the sun, and green toward it. Then
// what they make of the sun's. So the air turns from teal to gold by way of green, and is nowhere grey.
const vec3 WOOD_SKY = vec3(0.55, 0.95, 0.9);
const vec3 SUNWARD_WOOD_SKY = vec3(0.75, 1.05, 0.5);
const vec3 WOOD_SUN = vec3(0.86, 0.62, 0.3);

// The share of the sun that air scatters toward the eye: most when looking at it, as Mie's theory has it.
float forwardScatter(float cosSun) {
  float sunward = max(0.5 + 0.5 * cosSun, 0.0);
  return sunward * sunward * sunward;
}

// The colour of the air between the eye and a point, and how much of the point it hides.
void measureHaze(vec3 point, out vec4 haze) {
  vec3 offset = point - eye;
  float eyeDistance = length(offset) + 1e-3;
  vec3 bearing = offset / eyeDistance;
  float eyeHeight = abs(eye.y - seaLevel);
  float height = max(point.y - seaLevel, 0.0);
  float thickness = hazeDensity * eyeDistance * exp(-(eyeHeight + height) / (2.0 * HAZE_HEIGHT));
  thickness *= eyeDistance / (eyeDistance + CLEAR_FOREGROUND);
  thickness *= 1.0 + VALLEY_HAZE / (1.0 + height * height / (VALLEY_HEIGHT * VALLEY_HEIGHT));
  // The mean of an exponential fog along the ray.
  float climb = abs(height - eyeHeight) / MIST_HEIGHT + 0.01;
  float mist = mistDensity * eyeDistance * exp(-min(height, eyeHeight) / MIST_HEIGHT) * (1.0 - exp(-climb)) / climb;
  float edge = smoothstep(EDGE_FADE.x * landRange, EDGE_FADE.y * landRange, length(offset.xz));
  float share = 1.0 - exp(-pow(thickness + 1e-9, HAZE_CURVE) - mist) * (1.0 - edge);
  float scatter = forwardScatter(dot(bearing, directionTo(light, eye)));
  // Thin haze is bluer than the horizon, which stacks ridges in layers of colour. It pales toward the sun.
  vec3 thin = mix(zenithColour, horizonColour, 0.33 + 0.2 * scatter + 0.4 * colourWash);
  vec3 sky = skyColour(bearing, toSun, zenithColour, horizonColour, glowColour);
  vec3 open = mix(sky, thin, (1.0 - share * share * share) * exp(-mist));

  float wooded = clamp(woodAir.x + dot(woodAir.yz, bearing.xz), 0.0, woodAir.w);
  float veil = wooded / (1.0 + WOOD_DEPTH * WOOD_DEPTH / (eyeDistance * eyeDistance));
  veil *= 1.0 - 0.7 * linearStep(BEYOND_WOOD.x, BEYOND_WOOD.y, eyeDistance);
  vec3 wood = shadeColour * mix(WOOD_SKY, SUNWARD_WOOD_SKY, sqrt(scatter)) + lightColour * WOOD_SUN * scatter;
  // At dusk and by night the sky's colour is all that there is.
  wood = mix(wood, 0.5 * (sky + thin), min(2.2 * colourWash, 1.0));
  haze.a = mix(share, 1.0, veil);
  haze.rgb = mix(open, wood, veil * (1.0 - edge) / (haze.a + 1e-6));
}

// Under water, murk takes the place of haze.
void measureMurk(vec3 point, inout vec4 haze) {
  vec3 shallow = shallowsOf(waterLevel, seaLevel, shallowColour, deepColour);
  if (point.y < waterLevel) haze = murkBetween(eye, point, waterLevel, clarity, shallow, deepColour);
}

// Lays the haze over a lit surface. Alpha tells the ink pass how strongly to outline it.
void applyHaze(vec3 lit, vec4 haze, float outline, out vec4 colour) {
  colour = vec4(mix(lit, haze.rgb, haze.a), mix(1.0, outline * (1.0 - haze.a), inking));
}

// Haze per vertex, for surfaces that lie many layers deep. It is linear, so it may come before the ramp.
void applyHazeEarly(vec4 haze, inout vec3 shaded, inout vec3 sunlight) {
  shaded = mix(shaded, haze.rgb, haze.a);
  sunlight *= 1.0 - haze.a;
}

// In the refraction, alpha tells the water how deep it is.
void markDepth(vec3 point, inout vec4 colour) {
  colour.a = mix(colour.a, storeDepth(waterLevel - point.y), refracting);
}
