import { corrected } from "../examples/corrected";
import { faulty } from "../examples/faulty";
import { Sandbox } from "./offline/sandbox";
import { runCommand } from "./run-command";

runCommand(async () => {
  const sandbox = await Sandbox.open();
  try {
    console.log("\n=== examples/faulty.ts: the pack should stop this preview\n");
    const first = await sandbox.preview(faulty);
    console.log(first.output);
    if (first.exitCode === 0 || !first.violations.some(({ level }) => level === "mandatory")) {
      throw new Error("The pack did not stop the faulty program.");
    }

    console.log("=== examples/corrected.ts: this preview should pass\n");
    const second = await sandbox.preview(corrected);
    console.log(second.output);
    if (second.exitCode !== 0 || second.violations.length > 0) throw new Error("The corrected program did not pass.");

    console.log("The faulty program was stopped, and the corrected one passed. Nothing reached Azure.");
  } finally {
    await sandbox.close();
  }
});
