import { join } from "node:path";

/** The built command, for a test whose subject is the process. */
export const COMMAND = join(__dirname, "../../dist/cli/main.js");

export interface CommandResult {
  status: number;
  stdout: string;
  stderr: string;
}

type RunCommand = (program: string, args: string[], options: { cwd: string; input?: string | Buffer }) => CommandResult;

/** From `jest/command.js`, which lives outside the sandbox. */
declare const runCommand: RunCommand;

const commandIn = (program: string) => (args: string[], cwd: string, input?: string | Buffer) =>
  runCommand(join(__dirname, "../..", program), args, { cwd, input });

export const runFromSource = commandIn("cli/program.ts");
export const runBuilt = commandIn("dist/cli/program.js");
