import { DEFAULT_CATALOGUE } from '../generate/catalogue/kinds.ts';
import { resolveParams } from '../params/schema.ts';
import { SPECIES_NAMES } from '../params/species.ts';
import type { Exported, ExportRequest } from './export-request.ts';
import { GlbBuilder } from './glb/builder.ts';
import { PlantMeshes } from './glb/plants.ts';

export async function exportTree({ name, edits, species = SPECIES_NAMES[0] }: ExportRequest): Promise<Exported> {
  const builder = new GlbBuilder(`Vandra ${species}`);
  const tree = new PlantMeshes(builder, resolveParams(edits))
    .add(DEFAULT_CATALOGUE.variantsOf(species)[0], false)
    .setName(species);
  const corners = tree
    .getMesh()!
    .listPrimitives()
    .reduce((sum, primitive) => sum + primitive.getIndices()!.getCount(), 0);
  return {
    files: [{ name, parts: [await builder.write()] }],
    summary: `one ${species} of ${corners / 3} triangles`,
    assumed: [],
  };
}
