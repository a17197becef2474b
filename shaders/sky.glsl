// Cosines of the discs' radii. Both are larger than life, as a painter would have them.
const float SUN_DISC = 0.99968;
const float MOON_DISC = 0.99955;
// A disc's rim is this soft, and its halo is half as bright this far from its centre. As steps of the cosine.
const float DISC_RIM = 0.00004;
const float SUN_HALO = 0.0035;
const float MOON_HALO = 0.003;
// Two flat rings of light lie round the sun, out to these cosines.
const vec2 SUN_RINGS = vec2(0.9991, 0.9972);
const float STAR_CELLS = 70.0;
// No star is smaller than this many radians, so a large photo keeps them.
const float SMALLEST_STAR = 0.0012;
const vec3 GALACTIC_POLE = vec3(0.8, 0.36, 0.48);

// 0 below the horizon and 1 just above it.
float aboveHorizon(vec3 direction) {
  return linearStep(-0.005, 0.02, direction.y);
}

// The sky's colour changes slowly, so the sphere's vertices work it out.
void shapeSky(vec3 position, out vec3 bearing, out vec3 gradient) {
  bearing = position;
  gradient = skyColour(position, toSun, zenithColour, horizonColour, glowColour);
}

// The sun's disc and its halo.
void paintSun(vec3 bearing, vec3 gradient, out vec3 direction, out vec3 lit) {
  direction = normalize(bearing);
  float sunward = dot(direction, toSun);
  float halo = SUN_HALO / (1.0 + SUN_HALO - sunward);
  float rings = dot(clamp((sunward - SUN_RINGS) / (vec2(2.0, 8.0) * DISC_RIM), 0.0, 1.0), vec2(0.1, 0.06));
  float disc = linearStep(SUN_DISC - 0.5 * DISC_RIM, SUN_DISC, sunward);
  float shown = aboveHorizon(direction);
  // The halo stays golden and short of white, so that the disc keeps its edge.
  lit = mix(gradient, mix(glowColour, vec3(1.0, 0.98, 0.82), 0.6 * halo), shown * (0.9 * halo + rings));
  lit = mix(lit, 0.72 + 0.4 * glowColour, shown * disc);
}

// Each cell of a lattice that turns with the night may hold one star. A band of dust and faint stars crosses them.
void paintStars(vec3 direction, inout vec3 lit) {
  vec3 fixedStars = mat3(starTurn) * direction;
  vec3 cell = floor(fixedStars * STAR_CELLS);
  vec3 random = hash3(ivec3(cell));
  float pixels = distance(fixedStars, normalize(cell + 0.3 + 0.4 * random)) / max(pixelAngle, SMALLEST_STAR);
  // A high power leaves few stars bright.
  float brightness = fract(37.0 * random.x + 11.0 * random.y);
  brightness *= brightness * brightness * brightness;
  float galaxy = fadeOut(0.0, 0.3, abs(dot(fixedStars, GALACTIC_POLE)));
  float dust = textureLod(noise, 0.4 * fixedStars.yz + 0.23 * fixedStars.x, 0.0).r;
  vec3 hue = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), random.z);
  vec3 star = hue * (1.6 * brightness * brightness + 0.25 * galaxy) * fadeOut(0.2, 1.2, pixels);
  lit += (star + vec3(0.32, 0.32, 0.48) * galaxy * dust * dust) * (starlight * smoothstep(0.0, 0.2, direction.y));
}

// The moon's halo, and its disc with darker seas.
void paintMoon(vec3 direction, inout vec3 lit) {
  float shown = aboveHorizon(direction) * night;
  float moonward = dot(direction, toMoon);
  lit += shown * vec3(0.2, 0.25, 0.33) * MOON_HALO / (1.0 + MOON_HALO - moonward);
  if (moonward > MOON_DISC) {
    float seas = smoothstep(0.45, 0.6, textureLod(noise, 4.0 * (direction - toMoon).xy + 0.3, 0.0).r);
    vec3 face = vec3(0.95, 0.96, 0.92) - seas * vec3(0.2, 0.17, 0.1);
    lit = mix(lit, face, shown * smoothstep(MOON_DISC, MOON_DISC + DISC_RIM, moonward));
  }
}

// High, thin cloud: octaves of noise on a plane overhead, carried by the wind and softened by smoothstep.
void paintCirrus(vec3 direction, vec3 lit, out vec4 colour) {
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16);
  // Both octaves are stretched one way, which combs them into streaks.
  vec4 sheet = textureLod(noise, overhead * vec2(0.035, 0.09) + cirrusDrift, 0.0);
  float streaks = textureLod(noise, overhead * vec2(0.09, 0.42) + 2.0 * cirrusDrift + 0.12 * sheet.g, 0.0).r;
  float cloud = smoothstep(0.72 - 0.36 * cloudCover, 1.0 - 0.36 * cloudCover, 0.68 * sheet.r + 0.32 * streaks);
  float opacity = 0.5 * cloud * min(5.0 * cloudCover, 1.0) * smoothstep(0.0, 0.22, direction.y);
  colour = vec4(mix(lit, cloudColour, opacity), 1.0 - inking);
}

// What lies behind everything under water.
void paintDepths(vec3 bearing, out vec4 colour) {
  vec3 shallow = shallowsOf(waterLevel, seaLevel, shallowColour, deepColour);
  colour = vec4(depthsColour(bearing.y, shallow, deepColour), 1.0 - inking);
}
