// Rows of the table that has a column for each kind of plant.
const int LEAF_ROW = 0;
const int ACCENT_ROW = 1;
const int BARK_ROW = 2;
// Radius, height, the share of the mesh range at which it becomes an impostor, and the share of the tree range at which it ends.
const int SIZE_ROW = 3;
// From here on, a half width and a height for each edge of its bands, and then of its box; see generate/textures/silhouette.ts.
const int OUTLINE_ROW = 4;

vec4 kindRow(sampler2D kinds, float kind, int row) {
  return texelFetch(kinds, ivec2(int(kind + 0.5), row), 0);
}

vec3 leafColourOf(sampler2D kinds, float kind, float tint) {
  return mix(kindRow(kinds, kind, LEAF_ROW).rgb, kindRow(kinds, kind, ACCENT_ROW).rgb, tint);
}

// Leaves glow when the light is behind them.
float backlight(vec3 toEye, vec3 toLight) {
  float behind = max(-dot(toEye, toLight), 0.0);
  return 0.15 + 0.85 * behind * behind;
}

// A thin instance's matrix. Its last row, which a placement never needs, carries the plant's tint and kind.
// `treeRanges` holds where full meshes end, where reduced meshes end, where impostors end and where boulders end.
void placeInstance(vec3 position, vec3 normal, vec4 world0, vec4 world1, vec4 world2, vec4 world3, vec3 viewer, out vec3 local, out vec3 roundNormal, out mat4 basis, out vec4 plant) {
  basis = mat4(mat3(world0.xyz, world1.xyz, world2.xyz));
  local = world3.xyz + mat3(basis) * position;
  roundNormal = normalize(mat3(basis) * normal);
  // Tint, kind, scale, and distance from the viewer.
  plant = vec4(world0.w, world1.w, length(world2.xyz), distance(world3.xyz, viewer));
}

// The trunk bends a little, and boughs more the further they reach from it. `wind` is a direction times a strength.
void swayInWind(vec3 position, vec4 traits, vec4 world3, vec4 plant, vec2 wind, float seconds, vec4 treeRanges, inout vec3 local) {
  // Impostors stand still, so the movement dies away before they take over.
  float alive = fadeOut(0.5 * treeRanges.y, 0.85 * treeRanges.y, plant.w);
  float phase = dot(world3.xz, vec2(64.0, 40.0)) * 4.0 / ANCHOR_STEP + plant.x;
  float push = 0.5 + 0.7 * oscillate(seconds, 0.17, phase) + 0.3 * oscillate(seconds, 0.41, 2.0 * phase);
  float bough = traits.y * 0.022 * oscillate(seconds, 0.53, phase + 0.09 * (position.x + position.y + position.z));
  local += alive * (vec3(wind.x, 0.0, wind.y) * (0.0007 * position.y * max(position.y, 0.0) * push + bough) + vec3(0.0, 0.7 * bough * length(wind), 0.0));
}
