import type { Site, Trail } from '../plan.ts';
import { chooseSites, lookoutAmong } from '../sites.ts';
import { findGates } from './gates.ts';
import { addToNetwork, link, ON_TRAIL, PathFinder, type Links } from './paths.ts';
import type { TrailGrid } from './trail-grid.ts';
import { layTrail } from './tread.ts';

/** The runs of nodes between forks, dead ends and `stops`. */
function splitIntoRuns(links: Links, stops: Set<number>): number[][] {
  const isEnd = (node: number): boolean => links.get(node)!.length !== 2 || stops.has(node);
  return [...links].flatMap(([start, neighbours]) =>
    (isEnd(start) ? neighbours : []).flatMap((second) => {
      const run = [start, second];
      while (!isEnd(run.at(-1)!)) run.push(links.get(run.at(-1)!)!.find((next) => next !== run.at(-2))!);
      // Each is found from both its ends.
      return start < run.at(-1)! ? [run] : [];
    }),
  );
}

/**
 * A region's places, and the trails that join them to its gates. Each in turn takes the cheapest way to the trails so
 * far (Takahashi and Matsuyama, 1980), so trails fork but never cross, and none leaves the region.
 */
export function planTrails(grid: TrailGrid): { sites: Site[]; trails: Trail[] } {
  const chosen = chooseSites(grid);
  if (grid.land.params['trails.density'] === 0) return { sites: chosen.map(({ site }) => site), trails: [] };
  const finder = new PathFinder(grid);
  const links: Links = new Map();
  const network = new Uint8Array(grid.heights.length);

  function join(node: number, from?: number): void {
    const path = (network[node] !== ON_TRAIL && finder.find(node, network, from)) || [node];
    addToNetwork(network, path);
    for (let at = 1; at < path.length; at++) link(links, path[at - 1], path[at]);
  }

  const gates = findGates(grid);
  // Through routes come first, and places hang from them.
  for (const { border, inner } of gates) join(inner, border);
  for (const { node } of chosen) if (node !== undefined) join(node);
  for (const { border, inner } of gates) {
    // A trail that has come over the border must lead somewhere.
    if (!links.has(inner)) {
      const lookout = lookoutAmong(grid, finder.costsFrom(inner, border));
      chosen.push(lookout);
      join(lookout.node);
    }
    link(links, border, inner);
  }
  const stops = new Set(chosen.flatMap(({ node }) => node ?? []));
  return {
    sites: chosen.map(({ site }) => site),
    trails: splitIntoRuns(links, stops).map((run) => layTrail(grid, run)),
  };
}
