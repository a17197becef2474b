// The ground is never quite as the coarse horizon map has it, so its shadow starts a little low, and softly. In metres.
const float HORIZON_BIAS = 7.0;
const float HORIZON_SOFTNESS = 16.0;
// The bright sky round a hidden sun still models the land.
const float AFTERGLOW = 0.26;
// Leaves let this much of the sun through, so a wood keeps some form and warmth.
const float THROUGH_CROWNS = 0.16;
const float CLOUD_SOFTNESS = 0.035;

// How far a place is clear of the mountains' shadow, and of the clouds'. Both change slowly, so vertices look them up.
// `horizonFrame` is the map's corner, its scale, and the height that it counts from.
void lookUp(vec3 place, sampler2D horizon, vec4 horizonFrame, sampler2D noise, vec2 cloudDrift, vec2 cloudShadow, float cloudGap, vec3 viewer, out vec2 clearance) {
  vec2 at = (place.xz - horizonFrame.xy) * horizonFrame.z;
  float top = textureLod(horizon, at, 0.0).r + horizonFrame.w;
  float beyondMap = rise(0.44, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
  float cloud = textureLod(noise, patternAt(place.xz - cloudDrift, vec2(2.0, 1.0)), 0.0).g;
  cloud -= 0.4 * cloudGap * rise(-700.0, -200.0, -distance(place.xz, viewer.xz));
  clearance = vec2(mix(min((place.y + HORIZON_BIAS - top) / HORIZON_SOFTNESS + 1.0, 8.0), 8.0, beyondMap), (cloudShadow.x - cloud) / CLOUD_SOFTNESS);
}

// `cloudShadow` is the noise above which there is cloud, and how much light a cloud takes.
void shadeByLand(vec2 clearance, vec2 cloudShadow, out float sunlit) {
  vec2 open = clamp(clearance, 0.0, 1.0);
  sunlit = mix(AFTERGLOW, 1.0, open.x) * (1.0 - cloudShadow.y * (1.0 - open.y));
}

// The shadows of plants and boulders, from the nearest map that holds `shadowPlace`. Past the maps, `farShade` stands in.
void shadeByPlants(vec3 shadowPlace, float farShade, vec3 viewer, vec2 shadowRanges, sampler2DShadow nearShadow, mat4 nearShadowMatrix, sampler2DShadow farShadow, mat4 farShadowMatrix, inout float sunlit) {
  float away = distance(shadowPlace, viewer);
  vec2 shares = clamp(3.0 - 3.0 * away / shadowRanges, 0.0, 1.0);
  vec2 maps = vec2(1.0);
  if (shares.x > 0.0) maps.x = textureLod(nearShadow, (nearShadowMatrix * vec4(shadowPlace, 1.0)).xyz, 0.0);
  if (shares.x < 1.0 && shares.y > 0.0) maps.y = textureLod(farShadow, (farShadowMatrix * vec4(shadowPlace, 1.0)).xyz, 0.0);
  maps = mix(vec2(THROUGH_CROWNS), vec2(1.0), maps);
  sunlit *= mix(mix(farShade, maps.y, shares.y), maps.x, shares.x);
}
