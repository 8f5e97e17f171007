// The programs that a browser needs beside it, such as its driver and a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Sends `signal` to a program and to all that it started. */
function signalGroup(program, signal) {
  try {
    process.kill(-program.pid, signal);
  } catch {
    // They have all ended already.
  }
}

/** Runs programs in a home folder of their own. `stop` ends them and deletes it, and `output` is all that they printed. */
export async function programs() {
  const home = await mkdtemp(join(tmpdir(), "caselle-"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_.*_HOME$/.test(name));
  const running = [];
  const group = { output: "" };

  group.start = async (command, args, variables = {}) => {
    const env = { ...Object.fromEntries(inherited), HOME: home, TMPDIR: home, ...variables };
    const program = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    await once(program, "spawn");
    for (const stream of [program.stdout, program.stderr]) stream.on("data", (text) => (group.output += text));
    running.unshift({ program, ended: once(program, "exit") });
    return program;
  };

  group.stop = async () => {
    for (const { program, ended } of running) {
      // Asked first, so that an X server removes its socket.
      signalGroup(program, "SIGTERM");
      await ended;
      signalGroup(program, "SIGKILL");
    }
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };

  return group;
}
