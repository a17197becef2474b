// One cumulus may stand in each cell of a lattice that drifts overhead. In metres.
const float CLOUD_BASE = 1700.0;
const float CLOUD_REACH = 21000.0;
const vec2 CLOUD_ATLAS = vec2(2.0, 4.0);

// `position` is a cell, counted from the viewer's; `cloudCells` is how many cells the lattice has moved.
void spreadCloud(vec3 position, vec2 uv, vec2 cloudCells, float cloudCover, mat4 viewProjection, vec3 toSun, vec3 toMoon, float night, vec3 zenithColour, vec3 horizonColour, vec3 glowColour, out vec3 bearing, out vec4 cloudUv, out vec3 screenLight, out vec4 haze) {
  ivec2 cell = (ivec2(position.xz) - ivec2(floor(cloudCells))) & (int(CLOUD_PERIOD) - 1);
  vec3 luck = dice(ivec3(cell, 1));
  vec3 looks = dice(ivec3(cell, 2));
  vec2 ground = (position.xz + fract(cloudCells) + 0.8 * luck.xy - 0.9) * CLOUD_CELL;
  float away = length(ground) + 1.0;
  // A cloud seen from the side cannot pass overhead, so it evaporates as it comes near.
  float body = smoothstep(900.0, 1900.0, away) * fadeOut(0.85 * CLOUD_REACH, CLOUD_REACH, away);
  float grown = sqrt(rise(0.0, 0.1, 0.7 * cloudCover * (1.0 + cloudCover) * (1.25 - away / CLOUD_REACH) - luck.z));
  float width = grown * (2000.0 + 3600.0 * looks.x * looks.x) * (0.3 + away / 8500.0) * (0.7 + 0.6 * cloudCover);

  // The layer curves down to the horizon, as it does over a round world.
  vec3 base = vec3(ground.x, CLOUD_BASE * (1.0 + 0.4 * looks.z - 0.9 * away * away / (CLOUD_REACH * CLOUD_REACH)), ground.y);
  vec3 toEye = -normalize(base);
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x));
  vec3 up = cross(right, toEye);
  bearing = (base + width * (right * (uv.x - 0.5) + up * 0.5 * (uv.y - 0.15))) / away;

  // Perspective would tip a cloud near the picture's edge, so it is sheared back until its base lies level.
  vec3 ahead = vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w);
  bearing.y += base.y / away * width * (uv.x - 0.5) * dot(right, ahead) / max(dot(base, ahead), 0.6 * length(base));

  float picture = floor(looks.y * 7.99);
  float mirror = luck.x > 0.5 ? 1.0 : -1.0;
  cloudUv = vec4((vec2(mod(picture, 2.0), floor(picture / 2.0)) + vec2(0.5 + mirror * (uv.x - 0.5), uv.y)) / CLOUD_ATLAS, body, 0.0);
  screenLight = normalize(mix(toSun, toMoon, smoothstep(0.3, 0.9, night))) * mat3(right * mirror, up, toEye);
  // Light from behind the viewer would leave a cloud flat, so it is drawn round to the side and above.
  screenLight.xy = normalize(screenLight.xy + vec2(0.0, 1e-3 + 0.5 * toSun.y));
  vec3 direction = normalize(bearing);
  haze = vec4(skyColour(direction, toSun, zenithColour, horizonColour, glowColour), min(1.0, 0.45 * away / CLOUD_REACH + fadeOut(0.0, 0.09, direction.y) * 0.6));
}

void paintCloud(vec4 cloudUv, vec3 screenLight, vec4 haze, vec3 cloudColour, vec3 cloudShadeColour, sampler2D clouds, out vec4 colour) {
  vec4 puff = textureLod(clouds, cloudUv.xy, 0.0);
  float density = puff.a;
  vec2 tilt = puff.xy * 2.0 - 1.0;
  float facing = 1.7 * dot(tilt, screenLight.xy) + 0.22 * screenLight.z + 0.55 * (puff.b - 0.8);
  // Against the light, a cloud's thin rim shines.
  float lining = fadeOut(0.1, 0.75, density) * smoothstep(0.2, 0.95, -screenLight.z);
  float brightness = 0.45 * rise(-0.8, 0.1, facing) + 0.4 * rise(0.0, 0.14, facing) + 0.15 * rise(0.4, 0.55, facing) + lining;
  vec3 lit = mix(cloudShadeColour, cloudColour, min(brightness, 1.1));
  colour = vec4(mix(lit, haze.rgb, haze.a), cloudUv.z * smoothstep(0.04, 0.22, density));
}
