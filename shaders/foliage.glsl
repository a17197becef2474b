// Spreads a card's corners. It faces the eye's position rather than the screen, so turning the head moves nothing,
// and it keeps its own axis upright, so it does not roll. Looking along that axis, where it would spin, it shrinks.
void spreadCard(vec2 uv, vec4 card, vec4 traits, mat4 basis, vec4 plant, vec3 eye, vec4 treeRanges, sampler2D kinds, vec2 wind, float seconds, float casting, float pixelAngle, inout vec3 local, inout vec3 roundNormal, out vec3 leafUv, out float isCard) {
  // The full mesh turns into the reduced one by degrees, and that gives way to the impostor card by card.
  float reduction = max(smoothstep(0.65 * treeRanges.x, treeRanges.x, plant.w), casting);
  float handover = plant.w / (treeRanges.y * kindRow(kinds, plant.y, SIZE_ROW).z) + 0.03 * traits.w;
  // A card that the eye walks into draws back. Shadows come from smaller cards, which lets flecks of sun through.
  float presence = mix(fadeOut(0.88, 0.97, handover) * rise(0.0, 2.5, distance(eye, local) - 0.5 * card.w), 0.66, casting);

  float away = distance(eye, local);
  vec3 toEye = (eye - local) / away;
  vec3 side = cross(toEye, mat3(basis) * card.xyz / plant.z);
  float across = length(side) + 1e-5;
  vec3 right = side / across;
  vec2 corner = uv * 2.0 - 1.0;
  float flutter = 0.06 * length(wind) * (1.0 - casting) * oscillate(seconds, 1.13, 7.0 * traits.w + 0.2 * corner.x);
  vec3 reach = right * (corner.x + flutter * uv.y) + cross(right, toEye) * corner.y;
  isCard = card.w > 0.0 ? 1.0 : 0.0;
  local += reach * (card.w * plant.z * mix(1.0, traits.z, reduction) * min(1.0, 3.0 * across) * presence);
  roundNormal += reach * (CARD_ROUNDNESS * isCard);
  // Wood in the reduced mesh comes this way too. It shows the heart of the cluster, which is solid.
  float level = log2(max(away * pixelAngle * LEAF_TEXELS / (2.0 * card.w * plant.z + 1e-3), 1.0));
  leafUv = mix(vec3(0.5, 0.5, 2.0), vec3(uv, min(mix(level, 2.0, casting), 5.0)), isCard);
}

// Leaves yellow toward the outside of a crown, and turn blue-green within it.
vec3 ripen(vec3 tone, float openness) {
  return tone * (vec3(0.65, 0.93, 1.25) + openness * vec3(0.55, 0.1, -0.35));
}

void tintFoliage(vec3 place, vec3 eye, vec4 light, vec4 traits, vec4 plant, float isCard, vec3 roundNormal, sampler2D kinds, out vec3 albedo, out vec3 surfaceNormal, out float openness, out vec3 shadowPlace, out float farShade, out float glow) {
  vec4 size = kindRow(kinds, plant.y, SIZE_ROW);
  albedo = mix(0.8 * kindRow(kinds, plant.y, BARK_ROW).rgb, ripen(leafColourOf(kinds, plant.y, plant.x), traits.x), isCard);
  surfaceNormal = roundNormal;
  openness = traits.x;
  vec3 toLight = normalize(light.xyz - place * light.w);
  glow = isCard * backlight(normalize(eye - place), toLight);
  // Its normals shade a crown from itself. The shadow map is asked from clear of it, so only other plants count.
  shadowPlace = place + toLight * (isCard > 0.5 ? 1.1 * size.x * plant.z : 1.0);
  farShade = 0.6 + 0.4 * isCard;
}

// Light comes through a crown where it is thin.
float throughLeaves(float facing, float openness, float glow) {
  return max(facing, glow * openness * openness - 0.25);
}

// `leafLight` is N·L for the card, and how much of the leaves' own light and dark shows through the haze.
void glowLeaves(float facing, float openness, float glow, vec4 haze, float isCard, out vec2 leafLight) {
  leafLight = vec2(throughLeaves(facing, openness, glow), isCard * (1.0 - haze.a));
}

// Gives a leaf's brightness and tilt.
void cutLeaves(vec3 leafUv, sampler2D leaves, out vec2 leaf) {
  vec4 texel = textureLod(leaves, leafUv.xy, wholeLevel(leafUv.z));
  if (texel.a < 0.46) discard;
  leaf = texel.rg / max(texel.a, 0.1);
}

void tiltLeaves(vec2 leaf, vec2 leafLight, out float facing) {
  facing = leafLight.x + LEAF_TILT * leafLight.y * (leaf.y - 0.5);
}

void paintLeaves(vec2 leaf, vec2 leafLight, vec3 lit, float inking, out vec4 colour) {
  colour = vec4(lit * (1.0 + 0.9 * leafLight.y * (leaf.x - 0.74)), 1.0 - inking);
}

void castLeaves(vec2 leaf, out vec4 colour) {
  colour = vec4(leaf, 0.0, 1.0);
}
