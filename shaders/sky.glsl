// Cosines of the discs' radii. Both are larger than life, as a painter would have them.
const float SUN_DISC = 0.99972;
const float MOON_DISC = 0.99955;
const float STAR_CELLS = 70.0;

void shapeSky(vec3 position, vec3 toSun, vec3 zenithColour, vec3 horizonColour, vec3 glowColour, out vec3 bearing, out vec3 gradient) {
  bearing = position;
  gradient = skyColour(position, toSun, zenithColour, horizonColour, glowColour);
}

void paintSun(vec3 bearing, vec3 gradient, vec3 toSun, vec3 glowColour, out vec3 direction, out vec3 lit) {
  direction = normalize(bearing);
  float sunward = dot(direction, toSun);
  float halo = 0.0011 / (1.0011 - sunward);
  lit = gradient + rise(-0.005, 0.02, direction.y) * (0.55 * halo * glowColour + rise(SUN_DISC - 0.00004, SUN_DISC + 0.00002, sunward) * (0.3 + 0.4 * glowColour));
}

// Each cell of a lattice that turns with the night may hold one star.
void paintStars(vec3 direction, mat4 starTurn, float starlight, float pixelAngle, sampler2D noise, inout vec3 lit) {
  vec3 fixedStars = mat3(starTurn) * direction;
  vec3 cell = floor(fixedStars * STAR_CELLS);
  vec3 luck = dice(ivec3(cell));
  float pixels = distance(fixedStars, normalize(cell + 0.3 + 0.4 * luck)) / max(pixelAngle, 0.0012);
  float brightness = fract(37.0 * luck.x + 11.0 * luck.y);
  brightness *= brightness * brightness * brightness;
  float galaxy = fadeOut(0.0, 0.3, abs(dot(fixedStars, vec3(0.8, 0.36, 0.48))));
  float dust = textureLod(noise, 0.4 * fixedStars.yz + 0.23 * fixedStars.x, 0.0).r;
  vec3 star = mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), luck.z) * (1.6 * brightness * brightness + 0.25 * galaxy) * fadeOut(0.2, 1.2, pixels);
  lit += (star + vec3(0.16, 0.16, 0.24) * galaxy * dust * dust * 2.0) * (starlight * smoothstep(0.0, 0.2, direction.y));
}

void paintMoon(vec3 direction, vec3 toMoon, float night, sampler2D noise, inout vec3 lit) {
  float risen = rise(-0.005, 0.02, direction.y);
  float moonward = dot(direction, toMoon);
  lit += risen * night * vec3(0.2, 0.25, 0.33) * 0.003 / (1.003 - moonward);
  if (moonward > MOON_DISC) {
    float seas = smoothstep(0.45, 0.6, textureLod(noise, 4.0 * (direction - toMoon).xy + 0.3, 0.0).r);
    lit = mix(lit, vec3(0.95, 0.96, 0.92) - seas * vec3(0.2, 0.17, 0.1), risen * night * smoothstep(MOON_DISC, MOON_DISC + 0.00004, moonward));
  }
}

// High, thin cloud: octaves of noise on a plane overhead, carried by the wind and softened by smoothstep.
void paintCirrus(vec3 direction, vec2 cirrusDrift, float cloudCover, vec3 cloudColour, sampler2D noise, vec3 lit, float inking, out vec4 colour) {
  vec2 overhead = direction.xz / (max(direction.y, 0.0) + 0.16);
  vec4 sheet = textureLod(noise, overhead * vec2(0.035, 0.09) + cirrusDrift, 0.0);
  float streaks = textureLod(noise, overhead * vec2(0.09, 0.42) + 2.0 * cirrusDrift + 0.12 * sheet.g, 0.0).r;
  float cloud = smoothstep(0.72 - 0.36 * cloudCover, 1.0 - 0.36 * cloudCover, 0.68 * sheet.r + 0.32 * streaks);
  colour = vec4(mix(lit, cloudColour, 0.5 * cloud * min(5.0 * cloudCover, 1.0) * smoothstep(0.0, 0.22, direction.y)), 1.0 - inking);
}

void paintDepths(vec3 deepColour, float inking, out vec4 colour) {
  colour = vec4(deepColour, 1.0 - inking);
}
