// The atlas holds normals a little longer than 1, as a card's corners have.
const float NORMAL_RANGE = 1.275;
// What `paintLeaves` multiplies by, over a whole cluster.
const float MEAN_LEAF_TONE = 0.9;
// The openness of the darkest leaves.
const float DEEPEST = 0.3;

// Unpacks the numbers that generate/tiles/impostor-rows.ts wrote. `tile` ends with the tile's lowest height and its range.
// `banded` is the centre and the radius of the circle within which trees are drawn in bands.
void unpackImpostor(vec4 treeSpot, vec4 treeLooks, vec4 tile, vec3 origin, vec3 viewer, vec3 eye, vec3 banded, sampler2D kinds, out vec3 foot, out vec4 plant, out vec2 corner) {
  foot = vec3(treeSpot.x, tile.z + tile.w * treeSpot.y / 65535.0, treeSpot.z);
  int code = int(treeSpot.w);
  plant = vec4(treeLooks.z, float(code >> 4), 2.0 * treeLooks.y, distance(origin + foot, viewer));
  // Views from above fill their cell, so the outline opens for them.
  vec2 edge = kindRow(kinds, plant.y, OUTLINE_ROW + ((code & 15) >> 1)).xy;
  float halfWidth = mix(edge.x, 1.0, rise(FROM_ABOVE, FROM_ABOVE + 0.1, (eye.y - foot.y) / distance(origin + foot, eye)));
  corner = vec2((code & 1) == 0 ? -halfWidth : halfWidth, 2.0 * edge.y - 1.0);
  // A box gives way to the same tree in bands. They overlap a little, so that rounding loses none.
  if ((code & 15) >= int(BANDED_CORNERS) && distance(origin.xz + foot.xz, banded.xy) < banded.z - 0.01) plant.z = 1e-6;
}

// Where in the atlas a view lies. Views 4 to 7 are 0 to 3 from behind, so mirrored; 8 and 9 are from above.
vec2 impostorColumn(float number, float across) {
  float mirror = number > 3.5 && number < 7.5 ? -1.0 : 1.0;
  return vec2(((number > 3.5 ? number - 4.0 : number) + 0.5 + 0.5 * across * mirror) / IMPOSTOR_VIEWS, mirror);
}

// `standingIn` is 1 in passes that draw no tree meshes, where impostors serve at any distance.
void spreadImpostor(vec3 foot, vec4 plant, vec2 corner, vec4 treeLooks, vec3 origin, vec3 eye, vec2 water, vec4 treeRanges, float standingIn, float pixelAngle, sampler2D kinds, sampler2D impostors, out vec3 local, out mat4 screen, out vec4 atlasUv, out vec2 atlasUse, out float mirrored) {
  vec4 size = kindRow(kinds, plant.y, SIZE_ROW);
  float presence = max(smoothstep(FIRST_IMPOSTOR, 0.88, plant.w / (treeRanges.y * size.z)), standingIn);
  // Far trees go one by one, each shrinking into the ground, so the forest has no rim.
  float last = treeRanges.z * size.w * mix(1.0, LAST_IMPOSTOR, fract(treeLooks.x * 17.0));
  float scale = presence > 0.0 ? plant.z * fadeOut(0.8 * last, last, plant.w) : 0.0;

  float turn = TAU * treeLooks.x;
  vec3 trunk = normalize(vec3(-cos(turn), 0.0, sin(turn)) * (treeLooks.w - 0.5) + vec3(0.0, 1.0, 0.0));
  vec3 centre = foot + trunk * (0.5 * size.y * scale);
  vec3 toEye = eye - origin - centre;
  float away = length(toEye);
  toEye = normalize(vec3(toEye.x + 1e-3, max(toEye.y, 0.0), toEye.z));
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x));
  vec3 up = cross(right, toEye);
  float level = up.y;
  float halfHeight = 0.5 * size.y * level + size.x * toEye.y;
  // Seen from below, as the mirror sees it, it stands upright. Cutting it at the water here spares each pixel a clip plane.
  if (toEye.y == 0.0) corner.y = clamp((water.x - centre.y) / (scale * halfHeight + 1e-6), corner.y, 1.0);
  local = centre + scale * (right * (corner.x * size.x) + (up + right * dot(trunk, right) * level) * (corner.y * halfHeight));
  screen = mat4(mat3(right, up, toEye));

  // The nearest view, and while passing from one to the next, a share of that. `mirrored` is -1 or 1.
  float around = mod(atan(toEye.x, toEye.z) / TAU - treeLooks.x, 1.0) * 8.0;
  float above = asin(min(toEye.y, 1.0)) / radians(40.0);
  vec3 views = vec3(floor(around), mod(floor(around) + 1.0, 8.0), fract(around));
  if (above > 0.4) views = above < 1.0 ? vec3(mod(floor(around + 0.5), 8.0), 8.0, above) : vec3(8.0, 9.0, above - 1.0);
  float share = plant.w < 4.0 * treeRanges.y ? smoothstep(0.42, 0.58, views.z) : step(0.5, views.z);
  vec2 first = impostorColumn(share < 1.0 ? views.x : views.y, corner.x);
  vec2 second = impostorColumn(views.y, corner.x);
  float rows = float(textureSize(impostors, 0).y) / IMPOSTOR_TEXELS;
  float mipLevel = clamp(log2(away * pixelAngle * IMPOSTOR_TEXELS / (plant.z * (size.x + halfHeight))) - 0.3, 0.0, 4.0);
  atlasUv = vec4(first.x, second.x, (plant.y + 0.5 + 0.495 * corner.y) / rows, mipLevel);
  atlasUse = vec2(share < 1.0 ? share : 0.0, presence);
  mirrored = share < 1.0 ? mix(first.y, second.y, share) : first.y;
}

// `screenLight` is the way to the light as the picture has it, and then how much the leaves glow.
void turnImpostor(vec3 place, vec3 eye, vec4 light, mat4 screen, float mirrored, out vec3 surfaceNormal, out vec4 screenLight) {
  surfaceNormal = 0.6 * screen[2].xyz + vec3(0.0, 0.3, 0.0);
  vec3 toLight = normalize(light.xyz - place * light.w);
  screenLight = vec4(toLight * mat3(screen) * vec3(NORMAL_RANGE * mirrored, NORMAL_RANGE, 1.0), backlight(normalize(eye - place), toLight));
}

// Lights the deepest leaves, the outermost and the wood, so that a pixel has only to choose between them.
void tintImpostor(vec4 plant, sampler2D kinds, vec3 ambient, vec3 direct, vec4 haze, out vec3 innerShaded, out vec3 outerShaded, out vec3 outerSunlight, out vec3 woodLit) {
  vec3 tone = MEAN_LEAF_TONE * leafColourOf(kinds, plant.y, plant.x);
  vec3 sunlight;
  weighLight(ripen(tone, DEEPEST), DEEPEST, ambient, direct, innerShaded, sunlight);
  weighLight(0.8 * kindRow(kinds, plant.y, BARK_ROW).rgb, 0.75, ambient, direct, woodLit, sunlight);
  woodLit = mix(woodLit + 0.5 * sunlight, haze.rgb, haze.a);
  innerShaded = mix(innerShaded, haze.rgb, haze.a);
  weighLight(ripen(tone, 1.0), 1.0, ambient, direct, outerShaded, outerSunlight);
  veilEarly(haze, outerShaded, outerSunlight);
}

// Gives the normal's x and y on the screen, and the openness, which is negative for wood.
void cutImpostor(vec4 atlasUv, vec2 atlasUse, sampler2D impostors, out vec3 crown) {
  float level = wholeLevel(atlasUv.w);
  vec4 texel = textureLod(impostors, atlasUv.xz, level);
  if (atlasUse.x > 0.0) texel = mix(texel, textureLod(impostors, atlasUv.yz, level), atlasUse.x);
  crown = texel.rgb * (2.0 / (texel.a + 1e-3)) - 1.0;
  // An impostor appears from its darkest parts outward, hidden at first inside the mesh that it replaces.
  if (min(texel.a - 0.42, 1.01 * atlasUse.y - abs(crown.z)) < 0.0) discard;
}

void paintImpostor(vec3 crown, vec4 screenLight, vec3 innerShaded, vec3 outerShaded, vec3 outerSunlight, out vec3 shaded, out vec3 sunlight, out float facing) {
  float outward = rise(DEEPEST, 1.0, crown.z);
  shaded = mix(innerShaded, outerShaded, outward);
  // What `weighLight` and `ripen` together leave of the sunlight, near enough.
  sunlight = outerSunlight * (vec3(0.37, 0.51, 0.69) + outward * vec3(0.61, 0.49, 0.33));
  facing = throughLeaves(dot(vec3(crown.xy, 0.85 - 1.1 * dot(crown.xy, crown.xy)), screenLight.xyz), crown.z, screenLight.w);
}

void finishImpostor(vec3 crown, vec3 lit, vec3 woodLit, float inking, out vec4 colour) {
  colour = vec4(crown.z > -0.1 ? lit : woodLit, 1.0 - inking);
}

void castImpostor(vec3 crown, out vec4 colour) {
  colour = vec4(crown, 1.0);
}
