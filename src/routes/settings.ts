import type { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { dateOf, isTimeZone } from "../model/daily.ts";
import { readSettings } from "../model/settings.ts";
import { erasePage, settingsPage } from "../views/settings.tsx";
import { eraseCookies, saveSettings } from "./cookies.ts";
import { readForm, unknownForm } from "./form.ts";
import { redirect, sendPage, sendText } from "./respond.ts";
import { SETTINGS_COOKIE, type Site, todayOf, visitOf } from "./visit.ts";

export function addSettings(app: Hono, site: Site): void {
  app.get("/settings", (c) => {
    const visit = visitOf(site, c);
    const automaticZone = visit.settings.deviceZone || site.timeZone;
    const done = c.req.query("done") ?? "";
    const refused = done === "saved" && !visit.cookies[SETTINGS_COOKIE];
    return sendPage(visit, settingsPage(visit.settings, automaticZone, refused ? "refused" : done));
  });

  app.post("/settings", async (c) => {
    const visit = visitOf(site, c);
    const form = await readForm(visit);
    const zone = form.get("zone") ?? unknownForm();
    if (zone !== "" && !isTimeZone(zone)) {
      throw new HTTPException(400, { message: "That time zone is not known here, so nothing was changed." });
    }
    saveSettings(visit, { ...readSettings(form), deviceZone: visit.settings.deviceZone });
    return redirect(visit, "/settings?done=saved");
  });

  app.get("/settings/erase", (c) => sendPage(visitOf(site, c), erasePage()));

  app.post("/settings/erase", async (c) => {
    const visit = visitOf(site, c);
    if ((await readForm(visit)).get("do") !== "erase") unknownForm();
    eraseCookies(visit);
    return redirect(visit, "/settings?done=erased");
  });

  // The page's script reports the device's zone here. The redirect tells it the date as the cookie now gives it.
  app.post("/settings/today", async (c) => {
    const visit = visitOf(site, c);
    const { deviceZone } = readSettings(await readForm(visit));
    if (deviceZone) saveSettings(visit, { ...visit.settings, deviceZone });
    return redirect(visit, "/settings/today");
  });

  app.get("/settings/today", (c) => {
    const visit = visitOf(site, c);
    return sendText(visit, "text/plain", dateOf(todayOf(visit)));
  });
}
