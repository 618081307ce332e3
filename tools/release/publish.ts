import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { InvalidArgumentError, program } from "commander";
import { type ReleaseOptions, writeReleaseFolder } from "./release-folder";

// Inside the checkout, so that the CLI can start the pack there with the checkout's dependencies.
const FOLDER = resolve(__dirname, "../../release");

/** A page's path is appended to it, so it can have no query or fragment. */
function parseDocsUrl(text: string): string {
  if (URL.canParse(text) && /^https?:\/\/[^?#\s]+$/i.test(text)) return text;
  throw new InvalidArgumentError(
    "Give the http or https address of a folder, such as https://wiki.example.com/steady.",
  );
}

program
  .name("npm run publish-pack --")
  .description("Publishes the pack to an organisation in Pulumi Cloud, with your own Pulumi login.")
  .argument("<organisation>")
  .option("--pack-version <version>", "publish under this version instead of the one in package.json")
  .option("--docs-url <url>", "where you serve the docs folder, for each policy's link", parseDocsUrl)
  .action((organisation: string, options: ReleaseOptions) => {
    writeReleaseFolder(FOLDER, options);
    const cli = process.env.PULUMI_BIN ?? "pulumi";
    const { error, status } = spawnSync(cli, ["policy", "publish", organisation], { cwd: FOLDER, stdio: "inherit" });
    if (error) program.error(`Could not run ${cli}: install the Pulumi CLI, or name it in PULUMI_BIN.`);
    process.exitCode = status ?? 1;
  })
  .parse();
