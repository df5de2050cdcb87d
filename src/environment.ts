import type { AppOptions } from "./app.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The settings that every entry point takes from its environment. */
export function optionsFrom(env: Environment): Pick<AppOptions, "secrets" | "timeZone" | "publicUrl"> {
  const secrets = (env.COOKIE_SECRET ?? "").split(",").map((secret) => secret.trim());
  return { secrets: secrets.filter(Boolean), timeZone: env.TIME_ZONE, publicUrl: env.PUBLIC_URL };
}
