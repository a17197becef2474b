// The cosine of 50°, above which the player slides.
const float WALKABLE = 0.643;

// The options of debug.view, in order: wireframe, levels, normals, slope and cover.
void showDebugView(vec3 surfaceNormal, vec4 cover, out vec4 colour) {
  float up = surfaceNormal.y;
  vec3 levelHue = 0.55 + 0.45 * cos(TAU * (tileLevel / 7.0 + vec3(0.0, 0.33, 0.67)));
  vec3 shown = levelHue * (debugView == 1.0 ? 0.45 : 0.5 + 0.5 * up);
  if (debugView == 3.0) shown = 0.5 + 0.5 * surfaceNormal;
  if (debugView == 4.0) {
    shown = mix(vec3(1.0, 0.8, 0.1), vec3(0.1, 0.4, 0.8), linearStep(WALKABLE, 1.0, up));
    if (up < WALKABLE) shown = vec3(0.85, 0.1, 0.15);
  }
  if (debugView == 5.0) {
    shown = mix(vec3(0.5, 0.9, 0.2), vec3(0.0, 0.35, 0.1), cover[FOREST]);
    shown = mix(shown, vec3(1.0, 0.85, 0.3), cover[SAND]);
    shown = mix(mix(shown, vec3(0.45), cover[ROCK]), vec3(1.0), cover[SNOW]);
  }
  colour = vec4(shown, 1.0);
}
