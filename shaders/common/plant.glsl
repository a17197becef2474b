// Rows of the table that has a column for each kind.
const int LEAF_ROW = 0;
const int ACCENT_ROW = 1;
const int BODY_ROW = 2;
const int SIZE_ROW = 3;
// The column and the row of its strip among the impostors, and how many of each the atlas has.
const int ATLAS_ROW = 4;
// From here on, a half width and a height for each edge of a tree's bands, and then of its box; see
// src/generate/textures/silhouette.ts.
const int OUTLINE_ROW = 5;

// What the row of sizes holds. A kind becomes an impostor at its share of the mesh range, and ends at its share of the
// tree range.
const int RADIUS = 0;
const int HEIGHT = 1;
const int MESH_SHARE = 2;
const int TREE_SHARE = 3;

// What the wire `instance` holds. The distance is from the viewer.
const int TINT = 0;
const int KIND = 1;
const int SCALE = 2;
const int DISTANCE = 3;

// What the attribute `traits` holds; see VERTEX in src/generate/tree/shape.ts.
const int OPENNESS = 0;
const int SWAY = 1;
const int DETAIL = 2;
const int RANDOM = 3;
const int MOSS = 3;

// Wood seen among leaves is this much darker than its bark's own colour.
const float WOOD_IN_CROWN = 0.92;
// Bark is this bright where its picture is black.
const float DARKEST_BARK = 0.2;

vec4 kindRow(sampler2D table, vec4 instance, int row) {
  return texelFetch(table, ivec2(int(instance[KIND] + 0.5), row), 0);
}

vec3 leafColourOf(sampler2D table, vec4 instance) {
  return mix(kindRow(table, instance, LEAF_ROW).rgb, kindRow(table, instance, ACCENT_ROW).rgb, instance[TINT]);
}

// Old bark at the foot of a trunk, and the moss on it.
const vec3 OLD_BARK = vec3(0.35, 0.32, 0.3);
const vec3 MOSS_COLOUR = vec3(0.33, 0.43, 0.19);

// The bark's colour at a share of the tree's height. It is a little different on each tree.
vec3 barkColourOf(sampler2D table, vec4 instance, float heightShare) {
  float weathering = kindRow(table, instance, LEAF_ROW).a;
  float youth = weathering > 0.0 ? linearStep(0.25 * weathering, weathering, heightShare) : 1.0;
  return mix(OLD_BARK, kindRow(table, instance, BODY_ROW).rgb, youth) * (0.92 + 0.16 * instance[TINT]);
}

// Moss shows above 0.5. It likes the north side, and shuns dry ground, where the tint is high.
float mossOn(vec4 traits, vec4 instance, vec3 normal) {
  return traits[MOSS] * (1.0 + 0.3 * normal.z - 0.65 * instance[TINT] * instance[TINT]);
}

// The share of the ranges of meshes that a plant has. Saplings have less, as they look small sooner.
float meshShareOf(sampler2D table, vec4 instance) {
  return kindRow(table, instance, SIZE_ROW)[MESH_SHARE] * min(1.0, LEAST_DETAIL + DETAIL_PER_SCALE * instance[SCALE]);
}

// Leaves pass the sun on to each other, so some of it reaches a crown's shaded side, and its lit side has less.
const float SCATTERED_SUN = 0.15;
const float DIRECT_SUN = 0.7;
// What the sun gains on its way through a leaf.
const vec3 TRANSLUCENCY = vec3(0.22, 0.42, 0.1);

void scatterInLeaves(float glow, float isCard, inout vec3 shaded, inout vec3 sunlight) {
  shaded += sunlight * (SCATTERED_SUN * isCard);
  sunlight *= mix(1.0, DIRECT_SUN, isCard) * (1.0 + glow * glow * TRANSLUCENCY);
}

// Leaves glow when the light is behind them.
float backlight(vec3 toEye, vec3 toLight) {
  float behind = max(-dot(toEye, toLight), 0.0);
  return 0.15 + 0.85 * behind * behind;
}

// Reads a thin instance's matrix. Its last row, which a placement never needs, carries the tint and the kind.
void readInstance(vec4 world0, vec4 world1, vec4 world2, vec4 world3, out vec3 foot, out mat4 basis,
                  out vec4 instance) {
  foot = world3.xyz;
  basis = mat4(mat3(world0.xyz, world1.xyz, world2.xyz));
  instance = vec4(world0.w, world1.w, length(world2.xyz), distance(foot, viewer));
}

// Turns and scales a vertex, and stands it on the instance's foot.
void placeInstance(vec3 position, vec3 normal, vec3 foot, mat4 basis, out vec3 localPoint, out vec3 roundNormal) {
  localPoint = foot + mat3(basis) * position;
  roundNormal = normalize(mat3(basis) * normal);
}

// A trunk bends by this times the square of the height, in a wind of strength 1.
const float TRUNK_BEND = 0.0007;
// A bough swings this share of its reach from the trunk.
const float BOUGH_SWING = 0.022;
// A wave of swaying crosses a wood in some 30 m. Whole numbers keep it from jumping with the anchor.
const vec2 SWAY_WAVES = vec2(256.0, 160.0);

// The trunk bends a little, and boughs more the further they reach from it.
void swayInWind(vec3 position, vec4 traits, vec3 foot, vec4 instance, inout vec3 localPoint) {
  // Impostors stand still, so the movement dies away before they take over.
  float alive = fadeOut(0.5 * meshRange, 0.85 * meshRange, instance[DISTANCE]);
  float phase = dot(foot.xz, SWAY_WAVES) / ANCHOR_STEP + instance[TINT];
  float push = 0.5 + 0.7 * oscillate(seconds, 0.17, phase) + 0.3 * oscillate(seconds, 0.41, 2.0 * phase);
  float bend = TRUNK_BEND * position.y * max(position.y, 0.0) * push;
  float boughPhase = phase + 0.09 * (position.x + position.y + position.z);
  float swing = traits[SWAY] * BOUGH_SWING * oscillate(seconds, 0.53, boughPhase);
  localPoint += alive * vec3(wind.x * (bend + swing), 0.7 * swing * length(wind), wind.y * (bend + swing));
}

// A shrub feels a walker from about this many metres outside it.
const float ARMS_REACH = 1.5;
// Fully bowed, it leans this far for each metre of its height, and loses this share of that height.
const vec2 BOW = vec2(0.45, 0.76);

// Shrubs bow away from whoever pushes through them, so that the eye is not left inside one.
void bowToWalker(vec3 foot, vec4 instance, inout vec3 localPoint) {
  vec4 size = kindRow(kinds, instance, SIZE_ROW);
  float radius = size[RADIUS] * instance[SCALE];
  float nearness = fadeOut(0.6 * radius + ARMS_REACH, radius + 1.8 * ARMS_REACH, instance[DISTANCE]);
  float bow = size[HEIGHT] < TALLEST_SHRUB ? nearness : 0.0;
  vec2 away = (foot.xz - viewer.xz) / (instance[DISTANCE] + 1e-3);
  localPoint += bow * max(localPoint.y - foot.y, 0.0) * vec3(BOW.x * away.x, -BOW.y, BOW.x * away.y);
}

// Boulders and logs sink away at the end of their range, which is shorter for small stones. The full range, and
// that for each unit of scale, lie beside the colours.
void sinkProp(vec3 foot, vec4 instance, inout vec3 localPoint) {
  float range = min(kindRow(kinds, instance, BODY_ROW).a, instance[SCALE] * kindRow(kinds, instance, ACCENT_ROW).a);
  localPoint = mix(foot, localPoint, fadeOut(0.75, 1.0, instance[DISTANCE] / range));
}
