// Regenerates policies/catalog/tables/ from sources that npm does not serve. docs/catalog-tables.md says where to get them.
import { Command } from "commander";
import { AZURERM, classicTypes, resourcesAt } from "./azurerm";
import { classicNextMajorTable } from "./classic-next-major";
import { classicReplacementTable } from "./classic-replacement";
import { nativeReplacementTable } from "./native-replacement";
import { writeTable } from "./write-table";

interface Options {
  readonly check?: true;
}

const CHECK = ["--check", "write nothing, and fail if the committed files differ"] as const;
const program = new Command("tsx tools/tables/main.ts");

program
  .command("native")
  .argument("<packages>", "a folder with Microsoft's azure-mgmt-* Python packages, unpacked")
  .argument("<schema>", "a folder with an earlier schema of the provider, one YAML file for each resource")
  .option(...CHECK)
  .action((packages: string, schema: string, { check }: Options) => {
    writeTable(nativeReplacementTable(packages, schema), !!check);
  });

program
  .command("classic")
  .argument("<azurerm>", "a git clone of terraform-provider-azurerm, with its tags")
  .argument("<bridge-metadata>", "the file bridge-metadata.json of pulumi-azure")
  .option(...CHECK)
  .action((clone: string, bridgeMetadata: string, { check }: Options) => {
    const resources = resourcesAt(clone, AZURERM.today);
    const types = classicTypes(bridgeMetadata, [...resources.keys()]);
    writeTable(classicReplacementTable(clone, resources, types), !!check);
    writeTable(classicNextMajorTable(clone, resources, types), !!check);
  });

program.parse();
