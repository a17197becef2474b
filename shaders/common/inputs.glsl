// Every value that the world gives its shaders. A stage that names one gets it as a port of its block.
// Lengths are in metres, and points are measured from the anchor; see space.glsl.

// # Mesh
uniform mat4 world; // From the mesh to the scene. Large-world rendering recognises it by this name.
uniform vec3 origin; // Where the mesh stands.
uniform float tileSpacing; // From one of a tile's samples to the next.
uniform float tileLevel; // A tile's level in the quadtree, 0 for the finest.
uniform float skirtStart; // The first vertex of the foot of a tile's skirt.
uniform vec2 heightRange; // The lowest foot among a mesh's impostors, and how far above it the highest stands.
uniform sampler2D tileRelief; // A tile's normals, hollows and moisture.
uniform sampler2D tileCover; // A tile's ground channels.
uniform sampler2D tileFloor; // The floors of a tile's habitats.
uniform sampler2D tileMarks; // How far a tile's samples are from trails and stony beds.
uniform sampler2D bark; // A species' bark: slopes, brightness and height.
uniform sampler2D leaves; // A species' leaf cluster: brightness, tilt and coverage.

// # Pass
uniform mat4 viewProjection; // From the scene to the screen. Large-world rendering recognises it by this name.
uniform vec3 eye; // What this pass sees from: a camera, its image in the water, or the light.
uniform vec3 viewer; // The main camera, whose distance decides every level of detail.
uniform float pixelAngle; // The angle that one pixel covers, in radians.
uniform float farSide; // Which end of the depth buffer is far: 1, or -1 if it is reversed.
uniform float casting; // 1 in a shadow map.
uniform float refracting; // 1 in the water's refraction, whose alpha holds depths.
uniform float inking; // 1 where the ink pass follows, which reads alpha as the strength of outlines.
uniform float impostorsOnly; // 1 in passes that draw no tree meshes, where impostors serve at any distance.

// # Ranges
uniform float landRange; // Where the land ends.
uniform float fullTreeRange; // Where full tree meshes have turned into reduced ones.
uniform float meshRange; // Where reduced meshes have given way to impostors.
uniform float treeRange; // Where impostors start to end.
uniform float denseGrassRange; // Where tufts start to thin out.
uniform float grassRange; // Where most tufts end.
uniform float tussockRange; // Where the last few end, and contact shadows too.
uniform vec3 bandedCircle; // The x, z and radius of the circle within which impostors are drawn in bands.
uniform float skirtDrop; // How much lower skirts hang while coarse tiles stand in for fine ones.

// # Light
uniform vec4 light; // The sun or the moon: a direction if w is 0, and a point if it is 1.
uniform vec3 lightColour; // What the sun or the moon adds to the shade.
uniform vec3 shadeColour; // The light of the sky alone.
uniform float colourWash; // How much of its own hue a surface loses, as it does at dusk and by night.
uniform vec3 lanternPoint; // Where the lantern is.
uniform float lanternBrightness; // 0 while it is out.
uniform vec3 firePoint; // Where the nearest fire is.
uniform float fireBrightness; // 0 by day, and far from any.
uniform sampler2D diffuseRamp; // The share of direct light, by N·L.
uniform sampler2D specularRamp; // The strength of the highlight, by N·H.
uniform sampler2D edgeRamp; // What is left of a round surface's colour, by N·V.

// # Toon material
uniform vec3 toonColour; // The colour of the plain toon surface.
uniform float toonGloss; // The strength of its highlight.
uniform float toonSunlight; // The share of the sun that reaches it.

// # Shadows
uniform sampler2DShadow nearShadow; // Depths of plants and boulders, seen from the light.
uniform sampler2DShadow farShadow; // The same over a wider square.
uniform mat4 nearShadowMatrix; // From a point to a texel and a depth of the near map.
uniform mat4 farShadowMatrix; // The same for the far map.
uniform vec2 shadowRanges; // Where the near and the far map end.
uniform vec4 dappleAcross; // One axis of the pattern of gaps in the crowns, and the viewer's place along it.
uniform vec4 dappleAlong; // Its other axis.
uniform sampler2D horizon; // The height below which mountains hide the light.
uniform vec4 horizonFrame; // That map's corner, its scale, and the height that it counts from.
uniform float cloudShadowFrom; // The noise above which there is cloud.
uniform float cloudShadowDepth; // How much light a cloud takes.
uniform float cloudGap; // How surely the clouds leave a gap round the viewer: 1 when a walk begins.

// # Sky
uniform vec3 toSun; // The direction of the sun.
uniform vec3 toMoon; // The direction of the moon.
uniform vec3 zenithColour; // The sky overhead.
uniform vec3 horizonColour; // The sky at the horizon.
uniform vec3 glowColour; // The sky round the sun.
uniform vec3 cloudColour; // Clouds in the light.
uniform vec3 cloudShadeColour; // Clouds in their own shade.
uniform float cloudCover; // From 0 for a clear sky to 1.
uniform float night; // From 0 by day to 1.
uniform float starlight; // The brightness of the stars.
uniform mat4 starTurn; // How far the stars have turned about the pole.
uniform float hazeDensity; // For each metre, at sea level.
uniform float mistDensity; // For each metre, at sea level.
uniform vec4 woodAir; // How much the air of woods can hide: all round, more toward x and z, and at most.
uniform sampler2D clouds; // The atlas of cumulus: tilt, height and density.

// # Wind
uniform float seconds; // The clock of wind and waves, which wraps at 1,000.
uniform vec2 wind; // A direction times a strength.
uniform vec2 windDrift; // How far the gusts have been carried.
uniform vec2 cloudDrift; // How far the clouds' shadows have been carried.
uniform vec2 cloudCells; // How many cells the lattice of cumulus has moved past the viewer.
uniform vec2 cirrusDrift; // How far the cirrus has moved across its texture.

// # Ground
uniform float seaLevel; // The height that altitudes count from.
uniform float treeLine; // The altitude of the last trees.
uniform float snowLine; // The altitude where snow begins.
uniform float coverBlend; // The width of the borders between ground channels.
uniform float edgeNoise; // How much noise moves and widens those borders.
uniform float colourNoise; // How much colour varies within a channel.
uniform vec3 sandColour; // Beaches and lake beds.
uniform vec3 grassColour; // Dry meadow.
uniform vec3 lushColour; // Moist meadow.
uniform vec3 uplandColour; // Grass near and above the tree line.
uniform vec3 forestColour; // Grass and moss under trees.
uniform vec3 litterColour; // Fallen leaves.
uniform vec3 needleColour; // Fallen needles.
uniform vec3 heathColour; // Heath.
uniform vec3 bogColour; // Bogs.
uniform vec3 trailColour; // The bare earth of trails.
uniform vec3 rockColour; // Cliffs.
uniform vec3 strataColour; // The layers in rock.
uniform vec3 snowColour; // Snow.
uniform float debugView; // Counts the options of debug.view.
uniform sampler2D noise; // Four repeating noises.
uniform sampler2D litter; // A repeating pattern of the ground at arm's length: leaves, their hue, needles and moss.
uniform sampler2D facets; // A repeating pattern of broken rock: tilt, tone and cracks.
uniform sampler2D cobbles; // A repeating pattern of worn stones: tilt, tone and height.

// # Plants
uniform sampler2D kinds; // A table with a column for each kind; see plant.glsl.
uniform sampler2D impostors; // The atlas of far trees: normals, openness and coverage.
uniform float barkRelief; // The depth of the relief mapping on bark.
uniform vec3 lowCanopyColour; // The mean colour of the forest's leaves by the water.
uniform vec3 highCanopyColour; // The same on the heights.
uniform float grassHeight; // Scales every tuft.
uniform float flowerShare; // How much of the meadow is in flower.
uniform float trackWear; // How worn the tracks of animals are.
uniform vec3 flowerColour; // The commonest flower.
uniform sampler2D herbAtlas; // Grasses, flowers and ferns: brightness, petals and coverage.
uniform sampler2D herbKinds; // A table with a column for each kind of herb; see herbs/choice.glsl.
uniform sampler2D herbCommunities; // The kind of herb at each spot of a patch, with a row for each community.
uniform sampler2D meadowHeight; // Heights in the window of ground that follows the viewer.
uniform sampler2D meadowRelief; // That window's normals, hollows and moisture.
uniform sampler2D meadowCover; // Its ground channels.
uniform sampler2D meadowFloor; // The floors of its habitats.
uniform sampler2D meadowShade; // Its contact shadows, the crowns over it, and the tracks through it.
uniform sampler2D meadowMarks; // Its distances from trails and stony beds.
uniform vec4 meadowFrame; // Its corner, its scale, and the height that it counts from.

// # Water
uniform float waterLevel; // The height of the water that this pass is cut at. A stage may give a surface its own.
uniform float bedLevel; // The height of the sea, or of the water that the eye is under.
uniform vec2 mirrorPlane; // The height of the water that has the mirror, and how much of the mirror it shows.
uniform float clarity; // The depth at which the bed fades from sight.
uniform vec3 shallowColour; // Shallow water in the light of the hour.
uniform vec3 deepColour; // Deep water in the light of the hour.
uniform float rippling; // The strength of the ripples.
uniform float foam; // The strength of the foam along the shore.
uniform float caustics; // The strength of the nets of light on the bed.
uniform sampler2D ripples; // Repeating slopes, caustics and foam.
uniform sampler2D mirror; // What lies above the water, seen from the mirrored eye.
uniform sampler2D refraction; // What lies below the water.
uniform vec2 waterPasses; // For the mirror and for the refraction, 1 if it was drawn.
uniform float mirrorTexel; // The height of one of the mirror's texels, as a share of the picture.
