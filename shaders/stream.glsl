// Running water is blended over its bed, which the land has drawn. Lengths are in metres.
// Unnamed weights on a noise only set how much of it shows, and were chosen by eye.

// What the attribute `current` holds after its heading: m/s, and the sine of the surface's slope.
const int SPEED = 2;
const int STEEPNESS = 3;
// What `course` holds: half widths from the middle, the half width, seconds from the source, and the banks' forest.
const int ACROSS = 0;
const int HALF_WIDTH = 1;
const int TRAVEL = 2;
const int WOODED = 3;
// What `body` holds. The last two are how much of the water, and of its foam, shows where it meets other water.
const int DEPTH = 0;
const int FROTH = 1;
const int PRESENCE = 2;
const int FOAM_PRESENCE = 3;

// The least half width on the screen, in pixels: of dark water, and of white.
const vec2 THINNEST_STREAM = vec2(0.6, 0.95);
// Beyond this distance, a ribbon comes toward the eye by a share of the rest, so that coarse ground cannot bury it.
const float PULL_FROM = 45.0;
const float PULL_SHARE = 0.016;
// Ripples are carried for one beat, and then start again; see `patternAt` for their size.
const float FLOW_HERTZ = 0.9;
const vec2 FLOW_RIPPLE_TURNS = vec2(1130.0, 520.0);
// Faster water would smear its ripples. In m/s.
const float FASTEST_RIPPLES = 1.6;
// A brook is shallow, so its water counts as this much murkier than a lake's, or it would have no colour.
const float BROOK_MURK = 2.6;
// Wet stone is this much darker than dry.
const float WET_STONE = 0.2;
// Even seen from above, a painted stream shows this much of the sky.
const float BROOK_SHEEN = 0.17;
// Foam that is still mostly water has this much of the colour of white foam.
const vec3 THIN_FOAM = vec3(0.54, 0.81, 0.88);
// How much of its half width a fall fills, at its lip and at full speed.
const vec2 FALL_SPREAD = vec2(0.5, 1.05);
// Its pattern is too fine to see between these widths of a pixel, and gives way to its mean.
const vec2 PATTERN_FADE = vec2(0.12, 0.7);

// Keeps a far stream about a pixel wide, from whichever side it is seen.
void widenStream(vec3 position, vec4 current, vec4 course, vec4 body, out vec3 localPoint, out float thinness) {
  vec3 offset = eye - origin - position;
  float steepness = current[STEEPNESS];
  vec3 downstream = vec3(current.x, 0.0, current.y) * sqrt(1.0 - steepness * steepness) - vec3(0.0, steepness, 0.0);
  vec3 sideways = normalize(cross(downstream, offset) + 1e-4);
  float facing = dot(sideways, vec3(-current.y, 0.0, current.x));
  float least = mix(THINNEST_STREAM.x, THINNEST_STREAM.y, steepness) * pixelAngle * length(offset);
  float missing = max(least - abs(facing) * course[HALF_WIDTH], 0.0);
  localPoint = position + sideways * (sign(facing) * course[ACROSS] * missing);
  thinness = missing / least;
}

// Changes only its depth, so it stays where it is in the picture.
void pullStream(vec3 point, vec3 localPoint, inout vec4 clip) {
  vec3 offset = eye - point;
  float share = 0.0005 + PULL_SHARE * max(1.0 - PULL_FROM / length(offset), 0.0);
  vec4 nearer = viewProjection * (world * vec4(localPoint + share * offset, 1.0));
  if (clip.w > 0.5) clip.z = nearer.z * clip.w / nearer.w;
}

// Vlachos (2010): two copies of the ripples ride the current in turn, and each fades before it has strayed far.
void rippleStream(vec3 point, vec4 current, vec4 course, vec4 body, out vec3 surfaceNormal, out vec4 ripple,
                  out vec3 shadowPoint, out float farShade) {
  vec2 flow = current.xy * min(current[SPEED], FASTEST_RIPPLES) * (1.0 - 0.5 * course[ACROSS] * course[ACROSS]);
  // Each stretch has its own beat, or the whole stream would pulse.
  vec2 phases = fract(seconds * FLOW_HERTZ + 0.21 * course[TRAVEL] + vec2(0.0, 0.5)) - 0.5;
  vec4 first = texture(ripples, patternAt(point.xz - flow * phases.x / FLOW_HERTZ, FLOW_RIPPLE_TURNS), -0.7);
  vec4 second = texture(ripples, patternAt(point.xz - flow * phases.y / FLOW_HERTZ, FLOW_RIPPLE_TURNS) + 0.5, -0.7);
  ripple = mix(first, second, 2.0 * abs(phases.x));
  vec2 slope = (ripple.xy - 0.5) * rippling * (0.1 + 0.55 * min(current[SPEED], 2.0) + 0.5 * body[FROTH]);
  float steepness = current[STEEPNESS];
  vec2 tilt = current.xy * steepness - slope;
  surfaceNormal = normalize(vec3(tilt.x, sqrt(1.0 - steepness * steepness), tilt.y));
  shadowPoint = point;
  farShade = 1.0 - 0.5 * FOREST_SHADE * course[WOODED];
}

// Streaks are laid by the time that water takes to reach them, so they stretch where it hurries and bunch in pools.
// They are broad drifts, a net of lace, fine threads, and the stretches where lines show.
void streakStream(vec3 point, vec4 current, vec4 course, vec4 ripple, out vec4 streaks, out vec2 bubbles,
                  out float falling, out float blur) {
  falling = smoothstep(0.55, 0.9, current[STEEPNESS]);
  float across = course[ACROSS];
  // The banks hold the water back, which bows the pattern.
  vec2 at = vec2(across * (0.6 + 0.5 * course[HALF_WIDTH]), course[TRAVEL] + 0.7 * across * across);
  at.x += 0.2 * (1.0 - falling) * (ripple.a - 0.5);
  vec4 broad = texture(noise, at * vec2(0.09, 0.04) - vec2(0.0, fract(0.04 * seconds)), -1.0);
  at += vec2(0.5, 0.9) * (broad.ra - 0.5);
  vec4 net = texture(ripples, at * vec2(0.23, 0.075) - vec2(0.0, fract(0.075 * seconds)), -1.0);
  vec4 fine = texture(noise, at * vec2(-0.19, 0.052) - vec2(0.0, fract(0.064 * seconds)), -1.0);
  streaks = vec4(0.6 * broad.a + 0.4 * fine.a, net.b, 0.6 * fine.b + 0.4 * broad.b, broad.g);
  bubbles = texture(noise, at * vec2(0.43, 0.31) - vec2(0.0, fract(0.31 * seconds)), -0.5).ab - 0.5;
  blur = smoothstep(PATTERN_FADE.x, PATTERN_FADE.y, distance(point, eye) * pixelAngle);
}

// The water itself, with its colour multiplied by its opacity: murk over the bed, nets of sunlight, and then the sky
// and the banks by Fresnel's term.
void tintStream(vec3 toEye, vec3 surfaceNormal, vec4 course, vec4 body, vec4 ripple, vec4 streaks, float blur,
                float sunlit, out vec4 layer) {
  float depth = max(body[DEPTH], 0.0);
  // A slanting look goes through more water.
  vec4 murk = murkOver(BROOK_MURK * depth * (1.0 - 0.5 * abs(toEye.y)) / clarity, shallowColour, deepColour);
  murk.rgb = mix(murk.rgb, deepColour, 0.22) * (0.58 + 0.36 * sunlit);
  layer = mix(vec4(0.0, 0.0, 0.0, WET_STONE), vec4(murk.rgb, 1.0), 0.85 * murk.a);
  float net = ripple.b * ripple.b * linearStep(0.02, 0.2, depth) * (1.0 - 0.6 * murk.a);
  layer.rgb += lightColour * vec3(0.9, 1.1, 0.9) * (caustics * sunlit * net);

  vec3 bounced = reflect(-toEye, surfaceNormal);
  float skyline = 0.06 + 0.2 * course[WOODED] + 0.3 * course[ACROSS] * course[ACROSS] + 0.5 * (streaks.x - 0.5);
  // Crowns and gaps stand round the horizon, so their images hold still while the water runs through them.
  skyline += (0.5 + course[WOODED]) * (textureLod(noise, 0.3 * normalize(bounced.xz + 1e-4), 1.0).r - 0.5);
  bounced.y = abs(bounced.y);
  vec3 sky = skyColour(bounced, toSun, zenithColour, horizonColour, glowColour);
  vec3 bank = 0.5 * mix(lushColour, lowCanopyColour, course[WOODED]) * (shadeColour + 0.4 * lightColour);
  float open = smoothstep(-0.025 - 0.5 * blur, 0.025, bounced.y - skyline);
  float mirrored = mix(BROOK_SHEEN, 0.9, fresnel(dot(surfaceNormal, toEye)));
  // The backs of ripples catch the pale sky low down, in strokes with hard edges.
  float stroke = dot(ripple.xy - 0.5, normalize(toEye.xz + 1e-4)) + 0.5 * (streaks.x - 0.5) - 0.2 * toEye.y;
  stroke = linearStep(0.075, 0.095, stroke);
  sky = mix(sky, mix(horizonColour, cloudColour, 0.4), 0.7 * stroke);
  mirrored = mix(mirrored, 0.75, 0.4 * stroke * open * (1.0 - blur));
  layer = mix(layer, vec4(mix(mix(bank, murk.rgb, 0.3), 1.12 * sky, open), 1.0), mirrored);
}

// Sparks of sun on the ripples.
void glintStream(vec3 toEye, vec3 toLight, vec3 surfaceNormal, float sunlit, float blur, inout vec4 layer) {
  float glint = smoothstep(0.9993, 0.9997, dot(surfaceNormal, normalize(toLight + toEye)));
  layer.rgb += lightColour.g * (1.8 * glint * linearStep(0.5, 1.0, sunlit) * (1.0 - blur));
}

// Foam scatters light from all sides, so its shade is paler and less blue than the ground's.
vec3 foamLight(vec3 ambient, vec3 direct) {
  vec3 shine = 1.17 * mix(ambient, ambient.ggg, 0.3) + 0.45 * direct;
  // Past white, its tones would be lost.
  return shine / max(1.0, 0.96 * max(shine.r, shine.b));
}

// White water that breaks up into lace as it calms, a line along each bank, and in a fall, threads of three tones.
void frothStream(vec3 ambient, vec3 direct, vec4 current, vec4 body, vec4 ripple, vec4 streaks, vec2 bubbles,
                 float falling, float blur, inout vec4 layer) {
  float froth = max(body[FROTH], falling);
  float drifts = streaks.x - 0.5;
  float threads = streaks.z - 0.5;
  float stirred = foam * (0.025 * min(current[SPEED], 2.0) + 0.22 * fadeOut(0.015, 0.06, body[DEPTH]));
  float lace = 0.7 * drifts + 0.3 * threads + 0.17 * streaks.y + 0.16 * (ripple.a - 0.5);
  float excess = mix(lace - 0.32 + 0.33 * froth + stirred, threads + 0.8 * drifts + 0.025, falling);
  excess += 0.26 * bubbles.x + 0.13 * bubbles.y;
  float soft = 0.01 + 0.012 * falling + 0.08 * blur;
  float white = smoothstep(-soft, soft, excess + 0.06 * blur * froth);
  float milky = smoothstep(-soft, soft, excess + 0.05 + 0.07 * falling) * (0.12 + 0.4 * froth) + 0.3 * froth;
  // Thin lines follow the current even where it is calm. They are contours of the drifts.
  milky += 0.4 * fadeOut(0.003, 0.009, abs(drifts - 0.04)) * linearStep(0.0, 0.08, streaks.w - 0.48) * (1.0 - blur);
  vec3 shine = foamLight(ambient, direct);
  layer = mix(layer * body[PRESENCE], vec4(shine * THIN_FOAM, 1.0), min(milky, 1.0) * body[FOAM_PRESENCE]);
  // Thick foam has hollows of its own.
  float hollow = fadeOut(-0.03, 0.02, 0.8 * bubbles.x + 0.3 * bubbles.y + 0.7 * threads + 0.3 * excess) * (1.0 - blur);
  vec3 foamColour = shine * mix(vec3(1.0), THIN_FOAM, 0.42 * hollow);
  layer = mix(layer, vec4(foamColour, 1.0), white * (0.33 + 0.64 * sqrt(froth)) * body[FOAM_PRESENCE]);
  // White water frays at its edges, and a fall most of all.
  float frayed = (0.3 * froth + 0.7 * falling) * max(0.16 - 1.3 * (threads + drifts + 0.5 * bubbles.x), 0.0);
  layer *= smoothstep(0.0, 0.02, body[DEPTH] - frayed * (1.0 - blur));
}

// Steep water gathers at a lip and fans out as it gains speed. The rock behind parts it into strands and catches it on
// ledges, so this pattern holds still. Wet rock shows in the gaps.
void partFall(vec3 point, vec4 current, vec4 course, vec4 streaks, float blur, inout vec4 layer) {
  float steep = smoothstep(0.3, 0.7, current[STEEPNESS]) * (1.0 - 0.6 * blur);
  float across = course[ACROSS];
  vec4 rock = texture(noise, vec2(0.03 * across * course[HALF_WIDTH], 0.007 * point.y), -1.0) - 0.5;
  float spread = mix(FALL_SPREAD.x, FALL_SPREAD.y, linearStep(1.5, 6.0, current[SPEED]));
  float fraying = 0.7 * (streaks.z - 0.5) + 0.4 * (streaks.x - 0.5);
  float within = min(spread - abs(across + 0.9 * rock.r) + 0.7 * rock.a, 0.38 + 2.0 * rock.b) + fraying;
  vec4 wetRock = vec4(0.0, 0.01, 0.02, 2.2 * WET_STONE * layer.a);
  layer = mix(layer, wetRock * step(1e-3, layer.a), steep * fadeOut(-0.02, 0.02 + blur, within));
}

// Near by, level water that is seen from below would be drawn over the fall in front of it.
void hideUnderside(vec3 point, vec3 toEye, vec4 current, inout vec4 layer) {
  float facing = toEye.y + current[STEEPNESS] * (1.0 + dot(toEye.xz, current.xy));
  layer *= max(step(0.0, facing), linearStep(PULL_FROM, 2.0 * PULL_FROM, distance(point, eye)));
}

// Lays the haze over a layer. A thread that was widened is fainter for it.
void hazeLayer(vec4 layer, vec4 haze, float thinness, out vec4 colour) {
  colour = vec4(mix(layer.rgb, haze.rgb * layer.a, haze.a), layer.a) * (1.0 - 0.3 * thinness);
}
