// The floor: Hono on Node, doing nothing.
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const app = new Hono().all("*", (c) => c.text("ok"));
serve({ fetch: app.fetch, port: Number(process.env.PORT), hostname: "127.0.0.1" });
