// `npm run dev` runs this again on each change.
await import("./build.ts");
if (!process.exitCode) await import("../src/cli.ts");
