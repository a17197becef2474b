// Shadows come from cards of this size, which lets flecks of sun through.
const float SHADOW_CARD = 0.66;
// Cards shrink away between these shares of the distance at which the impostor has taken over.
const vec2 CARD_HANDOVER = vec2(0.88, 0.97);
// A card that the eye walks into draws back, from this many of its half widths, so its leaves never look huge.
const float PERSONAL_SPACE = 5.0;
// A crown asks the shadow maps from this many of its radii toward the sun.
const float CLEAR_OF_CROWN = 1.1;
// Coarser mipmaps than this would thin a cluster to nothing.
const float COARSEST_LEAVES = 6.0;
const float LEAF_CUTOFF = 0.5;
// Leaves take a finer mipmap than their size asks for, which keeps their edges ragged.
const float SHARPENING = 0.7;
// The N·L that wholly enclosed leaves lose.
const float SELF_SHADE = 0.85;
// What a petal adds to the green of its leaves, for each part of that green.
const vec3 PETAL = vec3(1.15, 0.2, 0.9);

// Half the width of a leaf card. The full mesh turns into the reduced one by degrees, and that gives way to the
// impostor card by card.
void sizeCard(vec3 localPoint, vec4 card, vec4 traits, vec4 instance, out float halfWidth, out float isCard) {
  float share = meshShareOf(kinds, instance);
  float reduction = max(smoothstep(0.65, 1.0, instance[DISTANCE] / (fullTreeRange * min(share, 1.0))), casting);
  float handover = instance[DISTANCE] / (meshRange * share) + 0.03 * traits[RANDOM];
  float room = linearStep(0.5, PERSONAL_SPACE, distance(eye, localPoint) / (card.w * instance[SCALE] + 1e-3));
  float presence = mix(fadeOut(CARD_HANDOVER.x, CARD_HANDOVER.y, handover) * room, SHADOW_CARD, casting);
  halfWidth = card.w * instance[SCALE] * mix(1.0, traits[DETAIL], reduction) * presence;
  isCard = card.w > 0.0 ? 1.0 : 0.0;
}

// Texture coordinates and a mipmap level. Wood among the leaves shows its bark, whose levels count down from -1.
void mapCard(vec2 uv, vec3 localPoint, vec4 card, vec4 traits, vec4 instance, float isCard, out vec3 leafUv) {
  float texelsPerMetre = mix(PATTERN_TEXELS, SHARPENING * LEAF_TEXELS, isCard) /
                         mix(traits[DETAIL] + 0.01, 2.0 * card.w, isCard);
  float texelsPerPixel = distance(eye, localPoint) * pixelAngle * texelsPerMetre / instance[SCALE];
  float level = mix(log2(max(texelsPerPixel, 1.0)), 2.0 + isCard, casting);
  leafUv = vec3(uv, isCard > 0.5 ? min(level, COARSEST_LEAVES) : -1.0 - level);
}

// The way from a card's centre to this corner, and how squarely the card is seen. It faces the eye's position rather
// than the screen, so turning the head moves nothing, and it keeps its own axis upright, so it does not roll.
void aimCard(vec2 uv, vec3 localPoint, vec4 card, vec4 traits, mat4 basis, vec4 instance, out vec4 toCorner) {
  vec3 toEye = normalize(eye - localPoint);
  vec3 side = cross(toEye, mat3(basis) * card.xyz / instance[SCALE]);
  float squareness = length(side) + 1e-5;
  vec3 right = side / squareness;
  vec2 corner = uv * 2.0 - 1.0;
  float flutter = oscillate(seconds, 1.13, 7.0 * traits[RANDOM] + 0.2 * corner.x) * (1.0 - casting);
  float across = corner.x + 0.06 * length(wind) * flutter * uv.y;
  toCorner = vec4(right * across + cross(right, toEye) * corner.y, squareness);
}

// Spreads a card's corners and bulges its normals. Seen along its axis, where it would spin, it shrinks.
void spreadCard(vec4 toCorner, float halfWidth, float isCard, inout vec3 localPoint, inout vec3 roundNormal) {
  localPoint += toCorner.xyz * (halfWidth * min(1.0, 3.0 * toCorner.w));
  roundNormal += toCorner.xyz * (CARD_ROUNDNESS * isCard);
}

// Leaves yellow toward the outside of a crown, and turn blue-green within it.
vec3 tintByOpenness(vec3 tone, float openness) {
  return tone * (vec3(0.72, 0.98, 1.25) + openness * vec3(0.42, 0.04, -0.2));
}

// The colour of a card's leaves, or of the wood among them.
void tintFoliage(vec3 position, vec4 traits, vec4 instance, vec4 toCorner, float isCard, vec3 roundNormal,
                 out vec3 albedo, out vec3 surfaceNormal, out float openness) {
  openness = clamp(traits[OPENNESS] + mix(0.2, CARD_SHADING * toCorner.y, isCard), 0.1, 1.0);
  vec3 wood = barkColourOf(kinds, instance, position.y / kindRow(kinds, instance, SIZE_ROW)[HEIGHT]);
  wood = mix(wood, MOSS_COLOUR, linearStep(0.3, 0.7, mossOn(traits, instance, roundNormal)));
  albedo = mix(WOOD_IN_CROWN * wood, tintByOpenness(leafColourOf(kinds, instance), openness), isCard);
  surfaceNormal = roundNormal;
}

// Its normals shade a crown from itself. The shadow map is asked from clear of it, so only other plants count.
void offsetCrownShadow(vec3 point, vec4 instance, float isCard, out vec3 shadowPoint, out float farShade) {
  float crownRadius = kindRow(kinds, instance, SIZE_ROW)[RADIUS] * instance[SCALE];
  shadowPoint = point + directionTo(light, point) * (isCard > 0.5 ? CLEAR_OF_CROWN * crownRadius : 1.0);
  farShade = 0.6 + 0.4 * isCard;
}

// A crown shades its own inside and underside, even with the sun behind the eye. Light comes through where it is thin.
float throughLeaves(float nDotL, float openness, float glow) {
  return max(nDotL - SELF_SHADE * (1.0 - openness), glow * openness * openness - 0.25);
}

// `leafLight` is N·L for the whole card, and how much of the leaves' own light and dark shows through the haze.
void glowLeaves(vec3 point, vec3 surfaceNormal, vec3 toLight, float openness, vec4 haze, float isCard,
                inout vec3 shaded, inout vec3 sunlight, out vec2 leafLight) {
  float glow = isCard * backlight(normalize(eye - point), toLight);
  scatterInLeaves(glow, isCard, shaded, sunlight);
  leafLight = vec2(throughLeaves(dot(surfaceNormal, toLight), openness, glow), 1.0 - haze.a);
}

// Cuts the leaves out of their card, and gives a leaf's brightness and tilt, and whether it is a petal.
void cutLeaves(vec3 leafUv, out vec3 leaf) {
  vec4 texel = vec4(0.0, 0.5, 0.0, 1.0);
  if (leafUv.z > -0.5) texel = textureLod(leaves, leafUv.xy, wholeLevel(leafUv.z));
  else texel.r = textureLod(bark, leafUv.xy, wholeLevel(-1.0 - leafUv.z)).b + DARKEST_BARK - 1.0 + MEAN_LEAF;
  if (texel.a < LEAF_CUTOFF) discard;
  leaf = texel.rgb / max(texel.a, 0.1);
}

// Each leaf tilts its own way, so the borders between flat tones follow the leaves.
void tiltLeaves(vec3 leaf, vec2 leafLight, out float nDotL) {
  nDotL = leafLight.x + LEAF_TILT * leafLight.y * (leaf.y - 0.5);
}

// Gives each leaf its own brightness. Leaves take no ink.
void paintLeaves(vec3 leaf, vec2 leafLight, vec3 lit, out vec4 colour) {
  colour = vec4(lit + leafLight.y * (lit * (leaf.x - MEAN_LEAF) + PETAL * (lit.g * leaf.z)), 1.0 - inking);
}

// A shadow map keeps only depth, so any colour will do.
void castLeaves(vec3 leaf, out vec4 colour) {
  colour = vec4(leaf, 1.0);
}
