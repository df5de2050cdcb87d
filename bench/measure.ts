import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { decoded } from "../test/support/decoded.ts";

// A job is what a user waits for: one request, or two in a row. A scenario is many different jobs of one kind.

const CONNECTIONS = 16;

/** A thread's CPU time in microseconds. A process's main thread has the process's own id. */
export function threadTime(pid, thread = pid) {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1000;
}

function cpuOf({ child: { pid } }) {
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + threadTime(pid, thread), 0);
}

export function megabytesOf({ child }, field = "VmRSS") {
  return Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]) / 1024;
}

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);

export function exchange(port, { path, method, headers, body }) {
  return new Promise((resolve, reject) => {
    const sent = request({ host: "127.0.0.1", port, path, method, headers }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("end", () => resolve({ response, chunks }));
    });
    sent.on("error", reject).end(body);
  });
}

/** Checks that each job does what it did when it was recorded, and returns the mean bytes received for one. */
async function verify({ name, server, jobs }) {
  let bytes = 0;
  for (const step of jobs.flat()) {
    const answer = await exchange(server.port, step);
    const { statusCode, statusMessage, rawHeaders } = answer.response;
    if (
      statusCode !== step.status ||
      !decoded(answer.response.headers, Buffer.concat(answer.chunks)).includes(step.proof)
    ) {
      throw new Error(`${name}: ${step.path} gave ${statusCode}, or not “${step.proof}”`);
    }
    bytes +=
      `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${rawHeaders.join("  ")}\r\n\r\n`.length +
      Buffer.concat(answer.chunks).length;
  }
  return bytes / jobs.length;
}

/** Sends a step's bytes and waits for the whole answer. Node's own client would take more CPU than the server does. */
function openConnection(port) {
  const socket = connect(port, "127.0.0.1").setEncoding("latin1").setNoDelay();
  let [received, waiting] = ["", null];
  socket.on("error", (error) => waiting?.reject(error));
  socket.on("data", (data) => {
    received += data;
    const bodyStart = received.indexOf("\r\n\r\n") + 4;
    const length = received.match(/^content-length: (\d+)/im)?.[1];
    const whole = length ? received.length >= bodyStart + Number(length) : received.endsWith("\r\n0\r\n\r\n");
    if (bodyStart > 3 && whole) waiting.resolve(Number(received.slice(9, 12)));
  });
  const send = (step) =>
    new Promise((resolve, reject) => {
      [received, waiting] = ["", { resolve, reject }];
      step.bytes ??= bytesOf(step, port);
      socket.write(step.bytes);
    });
  return { send, close: () => socket.destroy() };
}

function bytesOf({ method = "GET", path, headers, body = Buffer.alloc(0) }, port) {
  const fields = Object.entries({ host: `127.0.0.1:${port}`, ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return Buffer.concat([Buffer.from(`${method} ${path} HTTP/1.1\r\n${fields.join("")}\r\n`), body]);
}

async function load({ name, server, jobs }, milliseconds) {
  const times = [];
  const [started, cpuBefore] = [performance.now(), cpuOf(server)];
  let next = 0;
  const user = async () => {
    const { send, close } = openConnection(server.port);
    while (performance.now() - started < milliseconds) {
      const before = performance.now();
      for (const step of jobs[next++ % jobs.length]) {
        const status = await send(step);
        if (status !== step.status) throw new Error(`${name}: status ${status}`);
      }
      times.push(performance.now() - before);
    }
    close();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, user));
  const [elapsed, cpu] = [performance.now() - started, cpuOf(server) - cpuBefore];
  return { cpu: cpu / times.length, rate: (times.length * 1000) / elapsed, p99: quantile(times, 0.99) };
}

/** The scenarios take turns, so that a change in the machine's speed touches them all alike. */
export async function measure(scenarios, { turns = 5, milliseconds = 600 } = {}) {
  const rows = [];
  for (const scenario of scenarios) {
    rows.push({ scenario, bytes: await verify(scenario), samples: [] });
    await load(scenario, milliseconds * 3);
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const row of rows) row.samples.push(await load(row.scenario, milliseconds));
  }
  return rows.map(({ scenario, bytes, samples }) => {
    const [cpu, rate, p99] = ["cpu", "rate", "p99"].map((figure) => median(samples.map((sample) => sample[figure])));
    return { ...scenario, bytes, cpu, rate, p99 };
  });
}

export function printTable(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(["", line(headings), line(headings.map(() => "---")), ...rows.map(line)].join("\n"));
}
