// A hut's fire and smoke, as upright ribbons that turn to the eye. `ribbon` holds half the width and the height in
// metres, and which of these it is.
const float SMOKE = 0.0;
const float HALO = 1.0;
// Smoke drifts this many metres with a wind of strength 1, and swings this far about that line.
const float SMOKE_DRIFT = 14.0;
const float SMOKE_SWING = 1.4;
const vec3 FLAME_RIM = vec3(0.96, 0.3, 0.06);
const vec3 FLAME_BODY = vec3(1.0, 0.64, 0.12);
const vec3 FLAME_HEART = vec3(1.0, 0.95, 0.62);

// `plume` runs from -1 to 1 across a ribbon and from 0 to 1 up it, and ends with which ribbon it is.
void raiseRibbon(vec3 position, vec2 uv, vec3 ribbon, vec3 foot, mat4 basis, out vec3 localPoint, out vec3 plume) {
  vec3 base = foot + mat3(basis) * position;
  vec3 toEye = eye - base;
  vec3 right = normalize(vec3(-toEye.z, 0.0, toEye.x + 1e-3));
  float isSmoke = step(ribbon.z, SMOKE + 0.5);
  float widening = mix(1.0, 0.07 + 0.93 * uv.y, isSmoke);
  localPoint = base + right * (uv.x * ribbon.x * widening) + vec3(0.0, uv.y * ribbon.y, 0.0);
  vec2 swing = vec2(oscillate(seconds, 0.11, -3.1 * uv.y), oscillate(seconds, 0.083, -2.3 * uv.y));
  localPoint.xz += isSmoke * uv.y * (SMOKE_DRIFT * uv.y * wind + SMOKE_SWING * swing);
  plume = vec3(uv, ribbon.z);
}

// Noise rises through each ribbon. It eats a flame into tongues of three flat tones, and tears smoke into wisps.
void paintRibbon(vec3 plume, vec4 haze, out vec4 colour) {
  float tongues = texture(noise, vec2(0.17 * plume.x, 0.2 * plume.y - 0.33 * seconds)).g - 0.5;
  float wisps = texture(noise, vec2(0.07 * plume.x, 1.2 * plume.y - 0.04 * seconds)).r - 0.5;
  float across = plume.x * plume.x;

  float heat = 1.0 - plume.y - 1.1 * across - fadeOut(0.0, 0.14, plume.y) * abs(plume.x);
  heat += tongues * (0.4 + 2.2 * plume.y) * fadeOut(0.8, 1.0, max(plume.y, across));
  vec3 flame = mix(FLAME_RIM, FLAME_BODY, linearStep(0.36, 0.4, heat));
  colour = vec4(mix(flame, FLAME_HEART, linearStep(0.64, 0.68, heat)), linearStep(0.16, 0.2, heat));

  float glow = fadeOut(0.0, 1.0, length(vec2(plume.x, 2.0 * plume.y - 1.0)));
  if (plume.z < HALO + 0.5) colour = vec4(FLAME_BODY, 0.3 * night * glow * glow);
  float density = (1.0 - across) * (1.0 - plume.y) * (0.8 + 2.0 * wisps * linearStep(-0.03, 0.12, plume.y));
  vec3 smoke = (0.8 * shadeColour + 0.6 * lightColour) * (1.0 - 0.4 * night);
  if (plume.z < SMOKE + 0.5) colour = vec4(smoke, 0.62 * smoothstep(0.08, 0.7, density));
  colour.rgb = mix(colour.rgb, haze.rgb, haze.a);
}
