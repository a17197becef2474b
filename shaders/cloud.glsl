// One cumulus may stand in each cell of a lattice that drifts overhead. Lengths are in metres.
const float CLOUD_BASE = 1700.0;
const float CLOUD_REACH = 21000.0;
// A cloud seen from the side cannot pass overhead, so it evaporates between these distances as it comes near.
const vec2 EVAPORATION = vec2(900.0, 1900.0);
const vec2 CLOUD_ATLAS = vec2(2.0, 4.0);

// Finds the cloud of a cell, which `position` counts from the viewer's: the middle of its base, and its width.
void placeCloud(vec3 position, out vec3 cloudBase, out float cloudWidth, out vec2 cloudPicture) {
  ivec2 cell = (ivec2(position.xz) - ivec2(floor(cloudCells))) & (int(CLOUD_PERIOD) - 1);
  vec3 random = hash3(ivec3(cell, 1));
  vec3 looks = hash3(ivec3(cell, 2));
  vec2 ground = (position.xz + fract(cloudCells) + 0.8 * random.xy - 0.9) * CLOUD_CELL;
  float range = length(ground) + 1.0;
  float farness = range / CLOUD_REACH;
  // Far clouds are fewer and wider, or they would crowd into a band of specks.
  float grown = sqrt(linearStep(0.0, 0.1, 0.7 * cloudCover * (1.0 + cloudCover) * (1.25 - farness) - random.z));
  cloudWidth = grown * (2000.0 + 3600.0 * looks.x * looks.x) * (0.3 + range / 8500.0) * (0.7 + 0.6 * cloudCover);
  // The layer curves down to the horizon, as it does over a round world.
  cloudBase = vec3(ground.x, CLOUD_BASE * (1.0 + 0.4 * looks.z - 0.9 * farness * farness), ground.y);
  // A cell of the atlas, and -1 to mirror it.
  cloudPicture = vec2(floor(looks.y * 7.99), random.x > 0.5 ? 1.0 : -1.0);
}

// Turns a cloud to the viewer and spreads its corners. `screen` holds its right, its up and the way to the eye.
void spreadCloud(vec2 uv, vec3 cloudBase, float cloudWidth, out vec3 bearing, out mat4 screen) {
  float range = length(cloudBase.xz) + 1.0;
  vec3 toEye = -normalize(cloudBase);
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x));
  vec3 up = cross(right, toEye);
  screen = mat4(mat3(right, up, toEye));
  // The card stands upright, or it would lean outward at the picture's edge. Its height makes up for the slant view.
  vec3 rise = vec3(0.0, 0.5 / max(up.y, 0.8), 0.0);
  bearing = (cloudBase + cloudWidth * (right * (uv.x - 0.5) + rise * (uv.y - 0.15))) / range;

  // Perspective would tip a cloud near the picture's edge, so it is sheared back until its base lies level.
  vec3 ahead = vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w) * mat3(world);
  float tip = dot(right, ahead) / max(dot(cloudBase, ahead), 0.6 * length(cloudBase));
  bearing.y += cloudBase.y / range * cloudWidth * (uv.x - 0.5) * tip;
}

// `cloudUv` is a spot in the atlas, and then the cloud's opacity.
void mapCloud(vec2 uv, vec3 cloudBase, vec2 cloudPicture, out vec3 cloudUv) {
  float range = length(cloudBase.xz) + 1.0;
  vec2 cell = vec2(mod(cloudPicture.x, CLOUD_ATLAS.x), floor(cloudPicture.x / CLOUD_ATLAS.x));
  cloudUv.xy = (cell + vec2(0.5 + cloudPicture.y * (uv.x - 0.5), uv.y)) / CLOUD_ATLAS;
  cloudUv.z = smoothstep(EVAPORATION.x, EVAPORATION.y, range) * fadeOut(0.85 * CLOUD_REACH, CLOUD_REACH, range);
}

// The way to the sun or the moon as the cloud's picture has it.
void aimCloudLight(mat4 screen, vec2 cloudPicture, out vec3 screenLight) {
  screenLight = normalize(mix(toSun, toMoon, smoothstep(0.3, 0.9, night))) * mat3(screen);
  screenLight.x *= cloudPicture.y;
  // Light from behind the viewer would leave a cloud flat, so it is drawn round to the side and above.
  screenLight.xy = normalize(screenLight.xy + vec2(0.0, 1e-3 + 0.5 * toSun.y));
}

// Clouds fade into the sky with distance, and toward the horizon.
void hazeCloud(vec3 bearing, vec3 cloudBase, out vec4 haze) {
  vec3 direction = normalize(bearing);
  haze.rgb = skyColour(direction, toSun, zenithColour, horizonColour, glowColour);
  haze.a = min(1.0, 0.36 * length(cloudBase.xz) / CLOUD_REACH + fadeOut(0.0, 0.09, direction.y) * 0.6);
}

// Three soft steps from shade to light, as in the toon ramp.
void paintCloud(vec3 cloudUv, vec3 screenLight, vec4 haze, out vec4 colour) {
  vec4 puff = textureLod(clouds, cloudUv.xy, 0.0);
  float density = puff.a;
  float facing = 1.7 * dot(puff.xy * 2.0 - 1.0, screenLight.xy) + 0.22 * screenLight.z + 0.55 * (puff.b - 0.8);
  float tone = 0.45 * linearStep(-0.8, 0.1, facing) + 0.4 * linearStep(0.0, 0.14, facing);
  tone += 0.15 * linearStep(0.4, 0.55, facing);
  // Against the light, a cloud's thin rim shines.
  float lining = fadeOut(0.1, 0.75, density) * smoothstep(0.2, 0.95, -screenLight.z);
  vec3 lit = mix(cloudShadeColour, cloudColour, min(tone + lining, 1.1));
  colour = vec4(mix(lit, haze.rgb, haze.a), cloudUv.z * smoothstep(0.04, 0.22, density));
}
