// The atlas holds normals a little longer than 1, as a card's corners have.
const float NORMAL_RANGE = 1.275;
// The openness of the darkest leaves, and of the wood.
const float DEEPEST = 0.3;
const float WOOD_OPENNESS = 0.65;
// What `reflectLight` and `tintByOpenness` leave the darkest of the outermost leaves' sunlight, near enough.
const vec3 INNER_SUN = vec3(0.41, 0.53, 0.6);
// A tree is seen from eight sides, and then from 40° and 80° above.
const float SIDES = 8.0;
const float VIEW_STEP = radians(40.0);
// Two views are blended only within this many mesh ranges. Further off, the switch is too small to see.
const float BLENDED_RANGES = 4.0;
const float COARSEST_IMPOSTOR = 4.0;
const float IMPOSTOR_CUTOFF = 0.42;

// Unpacks the numbers that src/generate/tiles/impostor-rows.ts wrote. `corner` runs from -1 to 1 over the picture.
void unpackImpostor(vec4 treeSpot, vec4 treeLooks, out vec3 foot, out vec4 instance, out vec2 corner) {
  foot = vec3(treeSpot.x, heightRange.x + heightRange.y * treeSpot.y / 65535.0, treeSpot.z);
  int kind = int(treeSpot.w) >> 4;
  int number = int(treeSpot.w) & 15;
  instance = vec4(treeLooks.z, float(kind), 2.0 * treeLooks.y, distance(origin + foot, viewer));
  // Views from above fill their cell, so the outline opens for them.
  vec2 edge = kindRow(kinds, instance, OUTLINE_ROW + (number >> 1)).xy;
  float steepness = (eye.y - foot.y) / distance(origin + foot, eye);
  float halfWidth = mix(edge.x, 1.0, linearStep(FROM_ABOVE, FROM_ABOVE + 0.1, steepness));
  corner = vec2((number & 1) == 0 ? -halfWidth : halfWidth, 2.0 * edge.y - 1.0);
  // A box gives way to the same tree in bands. They overlap a little, so that rounding loses none.
  bool isBanded = distance(origin.xz + foot.xz, bandedCircle.xy) < bandedCircle.z - 0.01;
  if (number >= int(BANDED_CORNERS) && isBanded) instance[SCALE] = 1e-6;
}

// An impostor appears as its mesh goes. Far trees go one by one, shrinking into the ground, so a forest has no rim.
void fadeImpostor(vec4 instance, vec4 treeLooks, out float presence, out float shownScale) {
  vec4 size = kindRow(kinds, instance, SIZE_ROW);
  float handover = instance[DISTANCE] / (meshRange * meshShareOf(kinds, instance));
  presence = max(smoothstep(FIRST_IMPOSTOR, CARD_HANDOVER.x, handover), impostorsOnly);
  float range = instance[SCALE] < SAPLING_SCALE ? NEAR_RANGE : treeRange * size[TREE_SHARE];
  float last = range * mix(1.0, LAST_IMPOSTOR, fract(treeLooks.x * 17.0));
  shownScale = presence > 0.0 ? instance[SCALE] * fadeOut(0.8 * last, last, instance[DISTANCE]) : 0.0;
}

// Turns an impostor to the eye and spreads its corners. `screen` holds its right, its up and the way to the eye.
void spreadImpostor(vec3 foot, vec4 instance, vec4 treeLooks, float shownScale, inout vec2 corner, out vec3 localPoint,
                    out mat4 screen, out float texelsPerPixel) {
  vec4 size = kindRow(kinds, instance, SIZE_ROW);
  float turn = TAU * treeLooks.x;
  vec3 trunk = normalize(vec3(-cos(turn), 0.0, sin(turn)) * (treeLooks.w - 0.5) + vec3(0.0, 1.0, 0.0));
  vec3 centre = foot + trunk * (0.5 * size[HEIGHT] * shownScale);
  vec3 offset = eye - origin - centre;
  vec3 toEye = normalize(vec3(offset.x + 1e-3, max(offset.y, 0.0), offset.z));
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x));
  vec3 up = cross(right, toEye);
  float halfHeight = 0.5 * size[HEIGHT] * up.y + size[RADIUS] * toEye.y;
  // Seen from below, as the mirror sees it, it stands upright. Cutting it at the water here spares a clip plane.
  if (toEye.y == 0.0) corner.y = clamp((waterLevel - centre.y) / (shownScale * halfHeight + 1e-6), corner.y, 1.0);
  vec3 leaningUp = up + right * dot(trunk, right) * up.y;
  localPoint = centre + shownScale * (right * (corner.x * size[RADIUS]) + leaningUp * (corner.y * halfHeight));
  screen = mat4(mat3(right, up, toEye));
  texelsPerPixel = length(offset) * pixelAngle * IMPOSTOR_TEXELS / (instance[SCALE] * (size[RADIUS] + halfHeight));
}

// The two views that the eye lies between, and the share of the second.
void chooseViews(vec4 instance, vec4 treeLooks, mat4 screen, out vec3 views) {
  vec3 toEye = screen[2].xyz;
  float around = mod(atan(toEye.x, toEye.z) / TAU - treeLooks.x, 1.0) * SIDES;
  float above = asin(min(toEye.y, 1.0)) / VIEW_STEP;
  views = vec3(floor(around), mod(floor(around) + 1.0, SIDES), fract(around));
  if (above > 0.4) views = vec3(mod(floor(around + 0.5), SIDES), SIDES, above);
  if (above >= 1.0) views = vec3(SIDES, SIDES + 1.0, above - 1.0);
  views.z = instance[DISTANCE] < BLENDED_RANGES * meshRange ? smoothstep(0.42, 0.58, views.z) : step(0.5, views.z);
}

// Where in a kind's strip a view lies, and -1 if it is mirrored: views 4 to 7 are 0 to 3 from behind.
vec2 viewColumn(float number, float across) {
  float flip = number > 3.5 && number < 7.5 ? -1.0 : 1.0;
  return vec2(((number > 3.5 ? number - 4.0 : number) + 0.5 + 0.5 * across * flip) / IMPOSTOR_VIEWS, flip);
}

// `atlasUv` holds the u of both views, their v and a mipmap level; `atlasUse` the second's share and the presence.
void mapImpostor(vec4 instance, vec2 corner, vec3 views, float presence, float texelsPerPixel, out vec4 atlasUv,
                 out vec2 atlasUse, out float flip) {
  bool isSecondOnly = views.z >= 1.0;
  vec2 first = viewColumn(isSecondOnly ? views.y : views.x, corner.x);
  vec2 second = viewColumn(views.y, corner.x);
  vec4 strip = kindRow(kinds, instance, ATLAS_ROW);
  float level = clamp(log2(texelsPerPixel) - 0.3, 0.0, COARSEST_IMPOSTOR);
  atlasUv = vec4((strip.xxy + vec3(first.x, second.x, 0.5 + 0.495 * corner.y)) / strip.zzw, level);
  atlasUse = vec2(isSecondOnly ? 0.0 : views.z, presence);
  flip = mix(first.y, second.y, views.z);
}

// `screenLight` is the way to the light as the picture has it, and then how much the leaves glow.
void turnImpostor(vec3 point, mat4 screen, float flip, out vec3 surfaceNormal, out vec4 screenLight) {
  surfaceNormal = 0.6 * screen[2].xyz + vec3(0.0, 0.3, 0.0);
  vec3 toLight = directionTo(light, point);
  screenLight.xyz = toLight * mat3(screen) * vec3(NORMAL_RANGE * flip, NORMAL_RANGE, 1.0);
  screenLight.w = backlight(normalize(eye - point), toLight);
}

// Other plants shade an impostor as they did its mesh: the shadow maps are asked from clear of its crown.
void offsetImpostorShadow(vec3 point, vec4 instance, out vec3 shadowPoint, out float farShade) {
  float crownRadius = kindRow(kinds, instance, SIZE_ROW)[RADIUS] * instance[SCALE];
  shadowPoint = point + directionTo(light, point) * (CLEAR_OF_CROWN * crownRadius);
  farShade = 1.0;
}

// Lights the deepest leaves, the outermost and the wood, so that a pixel has only to choose between them.
void lightImpostor(vec4 instance, vec2 corner, vec4 screenLight, vec3 ambient, vec3 direct, vec4 haze,
                   out vec3 innerShaded, out vec3 outerShaded, out vec3 outerSunlight, out vec3 woodLit) {
  vec3 tone = leafColourOf(kinds, instance);
  vec3 sunlight;
  reflectLight(tintByOpenness(tone, DEEPEST), DEEPEST, colourWash, ambient, direct, innerShaded, sunlight);
  vec3 wood = WOOD_IN_CROWN * barkColourOf(kinds, instance, 0.5 + 0.5 * corner.y);
  reflectLight(wood, WOOD_OPENNESS, colourWash, ambient, direct, woodLit, sunlight);
  woodLit = mix(woodLit + 0.5 * sunlight, haze.rgb, haze.a);
  innerShaded = mix(innerShaded, haze.rgb, haze.a);
  reflectLight(tintByOpenness(tone, 1.0), 1.0, colourWash, ambient, direct, outerShaded, outerSunlight);
  applyHazeEarly(haze, outerShaded, outerSunlight);
  innerShaded += outerSunlight * INNER_SUN * SCATTERED_SUN;
  scatterInLeaves(screenLight.w, 1.0, outerShaded, outerSunlight);
}

// Cuts the tree out of its card. `crown` is the normal's x and y on the screen, and the openness, negative for wood.
void cutImpostor(vec4 atlasUv, vec2 atlasUse, out vec3 crown) {
  float level = wholeLevel(atlasUv.w);
  vec4 texel = textureLod(impostors, atlasUv.xz, level);
  if (atlasUse.x > 0.0) texel = mix(texel, textureLod(impostors, atlasUv.yz, level), atlasUse.x);
  crown = texel.rgb * (2.0 / (texel.a + 1e-3)) - 1.0;
  // An impostor appears from its darkest parts outward, hidden at first inside the mesh that it replaces.
  if (min(texel.a - IMPOSTOR_CUTOFF, 1.01 * atlasUse.y - abs(crown.z)) < 0.0) discard;
}

// Chooses between the deepest leaves and the outermost, and rebuilds N·L from the picture's normal.
void weighCrown(vec3 crown, vec4 screenLight, vec3 innerShaded, vec3 outerShaded, vec3 outerSunlight, out vec3 shaded,
                out vec3 sunlight, out float nDotL) {
  float outward = linearStep(DEEPEST, 1.0, crown.z);
  shaded = mix(innerShaded, outerShaded, outward);
  sunlight = outerSunlight * mix(INNER_SUN, vec3(1.0), outward);
  // A parabola stands in for the sphere's square root.
  vec3 normal = vec3(crown.xy, 0.85 - 1.1 * dot(crown.xy, crown.xy));
  nDotL = throughLeaves(dot(normal, screenLight.xyz), crown.z, screenLight.w);
}

// Leaves or wood. Neither takes ink.
void paintImpostor(vec3 crown, vec3 lit, vec3 woodLit, out vec4 colour) {
  colour = vec4(crown.z > -0.1 ? lit : woodLit, 1.0 - inking);
}

// A shadow map keeps only depth, so any colour will do.
void castImpostor(vec3 crown, out vec4 colour) {
  colour = vec4(crown, 1.0);
}
