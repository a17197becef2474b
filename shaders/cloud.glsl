// One cumulus may stand in each cell of a lattice that drifts overhead. In metres.
const float CLOUD_CELL = 2600.0;
const float CLOUD_BASE = 1500.0;
const float CLOUD_REACH = 21000.0;
// The lattice repeats after this many cells, which lets its drift wrap.
const int CLOUD_PERIOD = 64;
const vec2 CLOUD_ATLAS = vec2(2.0, 4.0);

// `position` is a cell, counted from the viewer's; `cloudCells` is how many cells the lattice has moved.
void spreadCloud(vec3 position, vec2 uv, vec2 cloudCells, float cloudCover, vec3 toSun, vec3 toMoon, float night, vec3 zenithColour, vec3 horizonColour, vec3 glowColour, out vec3 bearing, out vec4 cloudUv, out vec3 screenLight, out vec4 haze) {
  ivec2 cell = (ivec2(position.xz) - ivec2(floor(cloudCells))) & (CLOUD_PERIOD - 1);
  vec3 luck = dice(ivec3(cell, 1));
  vec3 looks = dice(ivec3(cell, 2));
  vec2 ground = (position.xz + fract(cloudCells) + 0.8 * luck.xy - 0.9) * CLOUD_CELL;
  float away = length(ground) + 1.0;
  // A cloud seen from the side cannot pass overhead, so it evaporates as it comes near.
  float body = smoothstep(0.0, 0.12, 0.75 * cloudCover - luck.z) * smoothstep(900.0, 2400.0, away) * fadeOut(0.85 * CLOUD_REACH, CLOUD_REACH, away);
  float width = body > 0.0 ? (1300.0 + 2600.0 * looks.x * looks.x) * (0.55 + away / 11000.0) * (0.7 + 0.6 * cloudCover) : 0.0;

  // The layer curves down to the horizon, as it does over a round world.
  vec3 base = vec3(ground.x, CLOUD_BASE * (1.0 + 0.4 * looks.z - 0.9 * away * away / (CLOUD_REACH * CLOUD_REACH)), ground.y);
  vec3 toEye = -normalize(base);
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x));
  vec3 up = cross(right, toEye);
  bearing = (base + width * (right * (uv.x - 0.5) + up * 0.5 * (uv.y - 0.15))) / away;

  float picture = floor(looks.y * 7.99);
  float mirror = luck.x > 0.5 ? 1.0 : -1.0;
  cloudUv = vec4((vec2(mod(picture, 2.0), floor(picture / 2.0)) + vec2(0.5 + mirror * (uv.x - 0.5), uv.y)) / CLOUD_ATLAS, body, 0.0);
  screenLight = normalize(mix(toSun, toMoon, smoothstep(0.3, 0.9, night))) * mat3(right * mirror, up, toEye);
  vec3 direction = normalize(bearing);
  haze = vec4(skyColour(direction, toSun, zenithColour, horizonColour, glowColour), min(1.0, 0.55 * away / CLOUD_REACH + fadeOut(0.0, 0.09, direction.y) * 0.6));
}

void paintCloud(vec4 cloudUv, vec3 screenLight, vec4 haze, vec3 cloudColour, vec3 cloudShadeColour, sampler2D clouds, out vec4 colour) {
  vec4 puff = textureLod(clouds, cloudUv.xy, 0.0);
  float density = puff.a - (1.0 - cloudUv.z);
  vec2 tilt = puff.xy * 2.0 - 1.0;
  float facing = dot(vec3(tilt * 1.5, 0.45), screenLight) + 0.75 * (puff.b - 0.45);
  // Against the light, a cloud's thin rim shines.
  float lining = fadeOut(0.1, 0.75, density) * smoothstep(0.2, 0.95, -screenLight.z);
  float brightness = 0.4 * smoothstep(-0.55, 0.1, facing) + 0.6 * smoothstep(0.02, 0.26, facing) + lining;
  vec3 lit = mix(cloudShadeColour, cloudColour, min(brightness, 1.1));
  colour = vec4(mix(lit, haze.rgb, haze.a), smoothstep(0.02, 0.2, density));
}
