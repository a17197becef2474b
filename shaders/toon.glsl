// The plainest surface in the world's light. Its graph holds the toon step that every other material copies.

// Takes an ordinary mesh to the world and to the screen.
void projectMesh(vec3 position, vec3 normal, out vec3 point, out vec3 meshNormal, out vec4 clip) {
  point = origin + mat3(world) * position;
  meshNormal = mat3(world) * normal;
  clip = viewProjection * (world * vec4(position, 1.0));
}

// One colour, open to the whole sky.
void paintPlain(vec3 meshNormal, out vec3 albedo, out vec3 surfaceNormal, out float openness, out float outline) {
  albedo = toonColour;
  surfaceNormal = normalize(meshNormal);
  openness = outline = 1.0;
}

// The edge ramp wants the normal of the whole form, without its bumps. A plain surface has none.
void assumeSmooth(vec3 surfaceNormal, out vec3 roundNormal, out float gloss) {
  roundNormal = surfaceNormal;
  gloss = toonGloss;
}

// Nothing casts a shadow on it.
void skipShadows(out float sunlit) {
  sunlit = toonSunlight;
}
