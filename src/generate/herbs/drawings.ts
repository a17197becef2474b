// Small plants as seen from the side, each in a unit square. Every number here is a proportion, chosen by eye.
import { leafInk, petalInk, turned, type Pen, type Sketch } from '../textures/sketch.ts';

/** Stems spring from a small mound, so that a clump has no straight lower edge. */
const root = (side: number, spread: number, lean: number): Pen => ({
  u: 0.5 + spread * side,
  v: 0.02 + 0.07 * side * side,
  angle: lean * side,
});

/** Those at the back stand in the others' shade. */
const toneAt = (sketch: Sketch, depth: number): number => 0.5 + 0.34 * depth + sketch.between(0, 0.16);

/**
 * A few small tufts on a patch of ground seen from a little above: those behind stand higher in the picture. Their
 * outer blades lie almost flat, so the whole has no straight lower edge and melts into the ground.
 */
function blades(sketch: Sketch, count: number, tallest: number, width: number, splay: number): void {
  const TUFTS = 6;
  sketch.fan(TUFTS, (across, depth) => {
    const foot = { u: 0.5 + (0.3 - 0.14 * splay) * across, v: 0.025 + 0.17 * (1 - depth) };
    const height = (tallest - foot.v) * (1 - 0.3 * across * across) * sketch.between(0.95 - 0.4 * depth, 1.08);
    sketch.fan(Math.round(count / TUFTS), (side, near) => {
      const pen = { ...foot, u: foot.u + 0.05 * side, angle: splay * (0.75 * side + 0.3 * across) };
      const curl = splay * (0.4 * side + sketch.between(-0.45, 0.45));
      const length = height * (1 - 0.35 * side * side) * sketch.between(0.65, 1);
      sketch.leaf(pen, length, width, leafInk(toneAt(sketch, 0.5 * (depth + near))), curl, 0.3);
    });
    for (const angle of [-1.35, -0.9, 0.85, 1.3])
      sketch.leaf({ ...foot, angle }, sketch.between(0.1, 0.19), width, leafInk(toneAt(sketch, 1)), 0.1 * angle, 0.3);
  });
}

/** Stalks of many heights over low blades, each with whatever `crown` puts on it. */
function stalks(sketch: Sketch, count: number, spread: number, crown: (at: (along: number) => Pen) => void): void {
  sketch.fan(count, (side, depth) => {
    const length = 0.88 - 0.36 * depth - sketch.between(0, 0.08);
    const curl = spread * sketch.between(-0.3, 0.3);
    crown(sketch.stem(root(side, 0.3 * spread, 0.6 * spread), length, curl, 0.009, leafInk(0.35)));
  });
}

function frond(sketch: Sketch, at: (along: number) => Pen, pairs: number, reach: number, tone: number): void {
  for (let pair = 0; pair < pairs; pair++) {
    const share = pair / pairs;
    const along = 0.24 + 0.78 * share;
    const length = reach * Math.min(0.55 + 3 * share, 1.06 - share);
    for (const side of [-1, 1]) {
      const ink = leafInk(tone + 0.16 * share - 0.06 * side);
      sketch.leaf(turned(at(along), side * (1.3 - 0.4 * share)), length, 0.008 + 0.14 * length, ink, 0.12 * side, 0.25);
    }
  }
}

/** A low dome of sprigs, dark within and light on top. */
function dome(sketch: Sketch, count: number, sprig: (pen: Pen, tone: number) => void): void {
  sketch.fan(count, (side, depth) => {
    const reach = sketch.between(0.75, 1) * (1 - 0.75 * depth ** 2) * (1 + 0.12 * Math.sin(9 * side));
    const pen = { u: 0.5 + 0.36 * reach * Math.sin(1.4 * side), v: 0.03 + 0.4 * reach * Math.cos(1.4 * side) };
    sprig({ ...pen, angle: 0.7 * side + sketch.between(-0.3, 0.3) }, 0.22 + 1.1 * pen.v + sketch.between(0, 0.4));
  });
}

export const DRAWINGS = {
  grass: (sketch) => blades(sketch, 48, 0.92, 0.024, 0.34),
  tussock: (sketch) => blades(sketch, 72, 0.7, 0.017, 0.56),
  seedGrass(sketch) {
    stalks(sketch, 9, 0.34, (at) => {
      for (let along = 0.8; along < 1.01; along += 0.014)
        sketch.leaf(
          turned(at(along), sketch.between(-0.75, 0.75)),
          0.2 * (1.15 - along),
          0.007,
          petalInk(sketch.between(0.5, 0.95)),
        );
    });
    blades(sketch, 26, 0.66, 0.018, 0.36);
  },
  reeds(sketch) {
    blades(sketch, 20, 0.94, 0.02, 0.2);
    stalks(sketch, 3, 0.25, (at) => sketch.dot(at(0.9), 0.03, 0.13, petalInk(0.8)));
  },
  rosette: (sketch) =>
    sketch.fan(13, (side, depth) => {
      const tone = toneAt(sketch, depth);
      const at = sketch.stem(root(side, 0.04, 0.85), 0.36 - 0.26 * depth, 0.15 * side, 0.012, leafInk(0.55));
      sketch.leaf(at(0.95), sketch.between(0.2, 0.27), 0.12, leafInk(tone), 0.3 * side);
    }),
  daisies(sketch) {
    stalks(sketch, 5, 0.42, (at) => {
      const head = turned(at(1), sketch.between(-0.6, 0.6));
      const [size, tilt] = [sketch.between(0.04, 0.062), sketch.between(0.35, 0.9)];
      for (let turn = 0; turn < 6.2; turn += 0.52) {
        const [across, up] = [Math.sin(turn), tilt * Math.cos(turn)];
        const ink = petalInk(0.85 + 0.15 * Math.cos(turn));
        sketch.leaf(turned(head, Math.atan2(across, up)), size * Math.hypot(across, up), 0.022, ink, 0, 0.65);
      }
      sketch.dot(head, 0.03, 0.03 * tilt, { tone: 0.95, mark: 0.15 });
      sketch.leaf(turned(at(0.55), sketch.between(-0.9, 0.9)), 0.12, 0.022, leafInk(0.7));
    });
    blades(sketch, 22, 0.6, 0.02, 0.42);
  },
  cups(sketch) {
    stalks(sketch, 6, 0.4, (at) => {
      const fork = sketch.stem(turned(at(0.62), sketch.between(-0.7, 0.7)), 0.16, 0, 0.008, leafInk(0.35));
      for (const head of [at(1), fork(1)]) {
        const size = sketch.between(0.028, 0.05);
        for (const turn of [0, -1.1, 1.1, -0.45, 0.45])
          sketch.leaf(turned(head, turn), size, 0.7 * size, petalInk(0.7 + 0.25 * Math.abs(turn)), 0, 0.65);
      }
    });
    blades(sketch, 22, 0.6, 0.02, 0.42);
  },
  poppies(sketch) {
    stalks(sketch, 2, 0.45, (at) => {
      for (const turn of [-0.3, 0.35, -1.15, 1.1, 0])
        sketch.leaf(
          turned(at(1), turn),
          turn === 0 ? 0.04 : 0.06,
          0.055,
          petalInk(0.95 - 0.4 * Math.abs(Math.abs(turn) - 1)),
          0,
          0.65,
        );
    });
    blades(sketch, 30, 0.66, 0.02, 0.42);
  },
  spires(sketch) {
    stalks(sketch, 3, 0.28, (at) => {
      for (let along = 0.12; along < 0.62; along += 0.035) {
        const side = sketch.between(0, 1) < 0.5 ? -1 : 1;
        const pen = turned(at(along), side * sketch.between(0.6, 1.2));
        sketch.leaf(pen, 0.19 - 0.16 * along, 0.03, leafInk(0.35 + along + sketch.between(0, 0.15)), 0.25 * side);
      }
      for (let along = 0.62; along < 1.04; along += 0.007) {
        const [pen, girth] = [at(along), 0.085 * (1.1 - along)];
        const u = pen.u + sketch.between(-girth, girth);
        sketch.dot({ ...pen, u }, 0.012 + 0.35 * girth, 0.02, petalInk(sketch.between(0, 0.3) + 0.72 * along));
      }
    });
  },
  umbels(sketch) {
    stalks(sketch, 4, 0.36, (at) => {
      frond(
        sketch,
        sketch.stem(turned(at(0.2), sketch.between(-0.7, 0.7)), 0.28, 0.1, 0.008, leafInk(0.6)),
        6,
        0.07,
        0.6,
      );
      for (let turn = -0.85; turn < 0.9; turn += 0.34) {
        const tip = sketch.stem(turned(at(0.9), turn), sketch.between(0.085, 0.11), 0, 0.005, leafInk(0.7))(1);
        sketch.dot({ ...tip, angle: 0.4 * turn }, 0.038, 0.022, petalInk(sketch.between(0.75, 1)));
      }
    });
  },
  bells(sketch) {
    blades(sketch, 16, 0.6, 0.034, 0.6);
    stalks(sketch, 9, 0.5, (at) => {
      const side = Math.sign(at(1).angle);
      for (let along = 0.68; along < 1; along += 0.052)
        sketch.leaf(
          { ...at(along), angle: side * sketch.between(1.7, 2.7) },
          0.07,
          0.036,
          petalInk(0.15 + 0.8 * along),
          0,
          0.55,
        );
    });
  },
  cotton(sketch) {
    stalks(sketch, 6, 0.4, (at) => {
      for (const turn of [0.5, 1.3, 0.9]) sketch.leaf(turned(at(1), turn), 0.075, 0.04, petalInk(1.1 - 0.25 * turn));
    });
    blades(sketch, 30, 0.55, 0.013, 0.45);
  },
  fern: (sketch) =>
    sketch.fan(9, (side, depth) => {
      const length = (0.86 - 0.34 * depth) * (1 - 0.42 * Math.abs(side));
      const tone = 0.36 + 0.42 * depth + sketch.between(0, 0.08);
      const at = sketch.stem(
        root(side, 0.03, 0.42),
        length,
        0.55 * Math.sign(side) * Math.abs(side) ** 0.4 + sketch.between(-0.1, 0.1),
        0.012,
        leafInk(tone),
      );
      frond(sketch, at, Math.round(30 * length), 0.11, tone);
    }),
  bracken: (sketch) =>
    sketch.fan(8, (side, depth) => {
      const top = sketch.stem(root(side, 0.05, 0.1), 0.58 - 0.46 * depth, 0, 0.014, leafInk(0.5))(1);
      const pen = turned(top, Math.sign(side) * sketch.between(0.55, 1));
      const at = sketch.stem(pen, sketch.between(0.32, 0.38), 0.4 * Math.sign(side), 0.014, leafInk(0.6));
      frond(sketch, at, 11, 0.15, 0.78 - 0.3 * depth + sketch.between(-0.1, 0.06));
    }),
  heather: (sketch) =>
    dome(sketch, 260, (pen, tone) => {
      sketch.leaf(turned(pen, Math.PI), 0.09, 0.028, leafInk(0.8 * tone));
      if (tone > 0.7) sketch.leaf(pen, sketch.between(0.05, 0.1), 0.016, petalInk(tone));
    }),
  dwarfShrub: (sketch) =>
    dome(sketch, 60, (pen, tone) => {
      for (const turn of [-1.3, 1.3, 0, 3])
        sketch.leaf(turned(pen, turn), 0.085, 0.046, leafInk(tone + sketch.between(-0.25, 0.2)));
      if (sketch.between(0, 1) < 0.12) sketch.dot(pen, 0.022, 0.022, petalInk(0.8));
    }),
  mushrooms: (sketch) =>
    sketch.fan(3, (side, depth) => {
      const size = 1 - 0.5 * depth;
      const top = sketch.stem(root(side, 0.2, 0.15), 0.55 * size, 0, 0.1 * size, leafInk(0.8), 0.75)(1);
      sketch.dot(top, 0.4 * size, 0.13 * size, petalInk(0.5));
      sketch.dot({ ...top, v: top.v + 0.05 * size }, 0.34 * size, 0.17 * size, petalInk(0.85));
    }),
  cone(sketch) {
    const at = sketch.stem({ u: 0.14, v: 0.2, angle: 1.5 }, 0.62, 0, 0.2, leafInk(0.3), 0.3);
    for (let along = 0.95; along > -0.1; along -= 0.11)
      for (const turn of [0.75, -0.75, 0])
        sketch.leaf(turned(at(along), turn * (1.2 - along)), 0.2, 0.1, leafInk(0.7 - 0.35 * turn));
  },
  deadLeaves: (sketch) =>
    sketch.fan(5, (side, depth) => {
      const pen = { u: 0.5 + 0.12 * side, v: 0.2 - 0.12 * depth, angle: Math.sign(side) * sketch.between(0.7, 1.5) };
      sketch.leaf(pen, 0.32, 0.16, leafInk(sketch.between(0.6, 1)), -0.2 * Math.sign(side), 0.55);
    }),
  twig(sketch) {
    const at = sketch.stem({ u: 0.04, v: 0.06, angle: 1.35 }, 0.9, 0.16, 0.034, leafInk(0.7), 0.35);
    for (const along of [0.25, 0.48, 0.66])
      sketch.stem(turned(at(along), -sketch.between(0.4, 0.8)), 0.36 - 0.25 * along, 0.15, 0.018, leafInk(0.8), 0.3);
  },
} satisfies Record<string, (sketch: Sketch) => void>;

export type DrawingName = keyof typeof DRAWINGS;
