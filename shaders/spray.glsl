// Splashes and mist, as puffs that live and start again by the clock alone. Lengths are in metres.

// The attribute `flight` holds how far a puff goes in its life, and then how many lives it has in a second.
// What `puff` holds: its greatest radius, when it starts, 1 for solid foam or 0 for mist, and 1 for a rainbow.
const int PUFF_RADIUS = 0;
const int PUFF_PHASE = 1;
const int SOLIDITY = 2;
const int BOWED = 3;
const float MIST_OPACITY = 0.4;
// The cosine of 42°: a rainbow stands that far from the point opposite the sun. It is drawn wider than life.
const float RAINBOW = 0.743;
const float RAINBOW_WIDTH = 0.045;

// Foam is thrown up and falls back, and mist drifts off on the wind. Both grow as they go, and face the eye.
void flyPuff(vec3 position, vec2 uv, vec4 flight, vec4 puff, out vec3 localPoint, out vec4 puffUv, out vec3 life,
             out vec3 surfaceNormal) {
  float lives = seconds * flight.w + puff[PUFF_PHASE];
  float age = fract(lives);
  float solidity = puff[SOLIDITY];
  vec3 centre = position + flight.xyz * vec3(age, mix(age, 4.0 * age * (1.0 - 0.8 * age), solidity), age);
  centre.xz += wind * (puff[PUFF_RADIUS] * age * age * (1.0 - solidity));
  vec3 offset = eye - origin - centre;
  vec3 right = normalize(vec3(-offset.z, 0.0, offset.x + 1e-3));
  vec3 up = cross(right, normalize(offset));
  vec2 corner = 2.0 * uv - 1.0;
  // A puff fades as the eye comes into it or leaves it far behind, and then costs no pixels.
  float clear = linearStep(0.8, 2.2, length(offset) / puff[PUFF_RADIUS]);
  clear *= fadeOut(0.6 * SPRAY_RANGE, SPRAY_RANGE, length(offset));
  float radius = puff[PUFF_RADIUS] * (0.35 + 0.65 * sqrt(age)) * step(1e-3, clear);
  localPoint = centre + radius * (right * corner.x + up * corner.y);
  vec2 random = hash3(ivec3(floor(lives), 1000.0 * puff[PUFF_PHASE], 0)).xy;
  puffUv = vec4(corner, random + corner * mix(0.07, 0.13, solidity) - vec2(0.0, 0.06 * age));
  // Its age, how much of it shows, and how far it stands above the water that it rose from.
  life = vec3(age, clear, flight.y > 0.0 ? (localPoint.y - position.y) / puff[PUFF_RADIUS] : 1.0);
  surfaceNormal = vec3(0.0, 1.0, 0.0);
}

// Shadows are looked up at a puff's corners, so no leaf draws its shape on the mist.
void shadePuff(vec3 point, out vec3 shadowPoint, out float farShade, out float thinness) {
  shadowPoint = point;
  farShade = 1.0;
  thinness = 0.0;
}

// Foam has a hard, ragged edge and bursts into drops. Mist is soft, and may hold a rainbow, away from the sun.
void paintPuff(vec4 puffUv, vec3 life, vec4 puff, vec3 toEye, vec3 toLight, vec3 ambient, vec3 direct,
               out vec4 layer) {
  vec4 billow = texture(noise, puffUv.zw);
  float age = life.x;
  float core = 1.0 - dot(puffUv.xy, puffUv.xy);
  float lumps = mix(billow.a, billow.b, 0.25 + 0.65 * age);
  float excess = 0.3 * core + lumps - 0.6 - 0.3 * age * age;
  float splash = linearStep(0.0, 0.025, excess) * linearStep(0.0, 0.15, core) * linearStep(0.0, 0.08, age);
  float mist = MIST_OPACITY * smoothstep(0.0, 1.1, core * (0.3 + 1.2 * billow.r)) * 4.0 * age * (1.0 - age);
  float opacity = mix(mist * linearStep(0.0, 0.3, life.z), splash * linearStep(0.0, 0.1, life.z), puff[SOLIDITY]);

  vec3 shine = foamLight(ambient, direct);
  float underside = puff[SOLIDITY] * fadeOut(0.0, 0.12, 0.25 * puffUv.y + billow.a - 0.42);
  float arc = (RAINBOW - dot(toEye, toLight)) / RAINBOW_WIDTH;
  vec3 bow = max(1.0 - 2.2 * abs(arc - vec3(0.4, 0.0, -0.4)), 0.0);
  shine += 0.6 * puff[BOWED] * direct * (bow - dot(bow, vec3(0.25)));
  layer = vec4(shine * mix(vec3(1.0), THIN_FOAM, 0.6 * underside), 1.0) * (opacity * life.y);
}
