// The ground is never quite as the coarse horizon map has it, so its shadow starts a little low, and softly. In metres.
const float HORIZON_BIAS = 7.0;
const float HORIZON_SOFTNESS = 16.0;

// The shadows of mountains and clouds. `horizonFrame` is the map's corner, its scale, and the height that it counts from.
void shadeByLand(vec3 place, sampler2D horizon, vec4 horizonFrame, sampler2D noise, vec2 cloudDrift, vec2 cloudShadow, out float sunlit) {
  vec2 at = (place.xz - horizonFrame.xy) * horizonFrame.z;
  float top = textureLod(horizon, at, 0.0).r + horizonFrame.w;
  float beyondMap = smoothstep(0.44, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
  float cloud = textureLod(noise, patternAt(place.xz - cloudDrift, vec2(2.0, 1.0)), 0.0).g;
  sunlit = max(smoothstep(-HORIZON_SOFTNESS, 0.0, place.y + HORIZON_BIAS - top), beyondMap);
  sunlit *= 1.0 - cloudShadow.y * smoothstep(cloudShadow.x, cloudShadow.x + 0.035, cloud);
}

// The shadows of plants and boulders, from the nearest map that holds `shadowPlace`. Past the maps, `farShade` stands in.
void shadeByPlants(vec3 shadowPlace, float farShade, vec3 viewer, vec2 shadowRanges, sampler2DShadow nearShadow, mat4 nearShadowMatrix, sampler2DShadow farShadow, mat4 farShadowMatrix, inout float sunlit) {
  float away = distance(shadowPlace, viewer);
  float nearShare = fadeOut(0.75 * shadowRanges.x, shadowRanges.x, away);
  float farShare = fadeOut(0.6 * shadowRanges.y, shadowRanges.y, away);
  float open = farShade;
  if (farShare > 0.0 && nearShare < 1.0) {
    open = mix(open, textureLod(farShadow, (farShadowMatrix * vec4(shadowPlace, 1.0)).xyz, 0.0), farShare);
  }
  if (nearShare > 0.0) {
    open = mix(open, textureLod(nearShadow, (nearShadowMatrix * vec4(shadowPlace, 1.0)).xyz, 0.0), nearShare);
  }
  sunlit *= open;
}
