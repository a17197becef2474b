// The ground is never quite as the coarse horizon map has it, so its shadow starts a little low, and softly. In metres.
const float HORIZON_BIAS = 7.0;
const float HORIZON_SOFTNESS = 16.0;
// A clearance is capped here, so that one vertex far out of the shadow does not pull the border across its triangle.
const float WELL_CLEAR = 8.0;
// The bright sky round a hidden sun still models the land.
const float AFTERGLOW = 0.16;
// Leaves let this much of the sun through, so a wood keeps some form and warmth.
const float THROUGH_CROWNS = 0.07;
const float CLOUD_SOFTNESS = 0.035;
// The gap in the clouds is whole within the first distance of the viewer, and ends at the second. In metres.
const vec2 CLOUD_GAP = vec2(14.0, 80.0);
// See `patternAt`. Shadows a few hundred metres wide put several bands across one hillside.
const vec2 CLOUD_TURNS = vec2(5.0, 4.0);
// The noise above which the sun finds a way through every crown.
const float DAPPLE_FROM = 0.565;

// How far a point is clear of the mountains' shadow, and of the clouds'. Both change slowly, so vertices look them up.
void sampleSkyOcclusion(vec3 point, out vec2 clearance) {
  vec2 at = (point.xz - horizonFrame.xy) * horizonFrame.z;
  float top = textureLod(horizon, at, 0.0).r + horizonFrame.w;
  float beyondMap = linearStep(0.44, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
  clearance.x = mix(min((point.y + HORIZON_BIAS - top) / HORIZON_SOFTNESS + 1.0, WELL_CLEAR), WELL_CLEAR, beyondMap);

  float cloud = textureLod(noise, patternAt(point.xz - cloudDrift, CLOUD_TURNS), 0.0).g;
  cloud -= 0.4 * cloudGap * linearStep(-CLOUD_GAP.y, -CLOUD_GAP.x, -distance(point.xz, viewer.xz));
  clearance.y = (cloudShadowFrom - cloud) / CLOUD_SOFTNESS;
}

// The share of the sun that mountains and clouds let through.
void shadeByLand(vec2 clearance, out float sunlit) {
  vec2 open = clamp(clearance, 0.0, 1.0);
  sunlit = mix(AFTERGLOW, 1.0, open.x) * (1.0 - cloudShadowDepth * (1.0 - open.y));
}

// The shadows of plants and boulders, from the nearest map that holds the point. Past the maps, `farShade` stands in.
void shadeByPlants(vec3 shadowPoint, float farShade, inout float sunlit) {
  // Each map fades out over the last third of its range.
  vec2 shares = clamp(3.0 - 3.0 * distance(shadowPoint, viewer) / shadowRanges, 0.0, 1.0);
  vec4 at = vec4(shadowPoint, 1.0);
  vec2 maps = vec2(1.0);
  if (shares.x > 0.0) maps.x = textureLod(nearShadow, (nearShadowMatrix * at).xyz, 0.0);
  if (shares.x < 1.0 && shares.y > 0.0) maps.y = textureLod(farShadow, (farShadowMatrix * at).xyz, 0.0);
  // Steepening the near map's filtered edges makes leaves' shadows crisp.
  maps.x = linearStep(0.2, 0.8, maps.x);
  maps = mix(vec2(THROUGH_CROWNS), vec2(1.0), maps);
  sunlit *= mix(mix(farShade, maps.y, shares.y), maps.x, shares.x);
}

// A caster's place in the pattern of gaps, which stands square to the light.
void mapDapple(vec3 point, out vec2 dappleUv) {
  vec4 offset = vec4(point - viewer, 1.0);
  dappleUv = vec2(dot(offset, dappleAcross), dot(offset, dappleAlong));
}

// Crowns lie so many layers deep that their own gaps seldom line up. As a gobo does on a stage, one pattern cuts
// through them all, so that pools of sun reach the floor of any wood. Trunks keep their shadows.
void castDappled(vec2 dappleUv, float isCard, inout vec4 colour) {
  float pools = textureLod(noise, dappleUv, 0.0).r;
  float flecks = textureLod(noise, 3.0 * dappleUv, 0.0).b;
  if (isCard * mix(pools, flecks, 0.4) > DAPPLE_FROM) discard;
}

// A far tree's picture is cut as if it were all leaves.
void assumeLeaves(out float isCard) {
  isCard = 1.0;
}
