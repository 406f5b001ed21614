// Usage: node screenshot.js PAGE.html OUTPUT.png
// Takes the picture that the README shows.
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const LINK =
  "piece=knight&board=9&from=a1&to=h9&block=c2/c3/d4/e4/f5/f6/g7/f8&gap=b5/c5/b6/c6&lang=en";

const [input, path] = process.argv.slice(2);
if (!input || !path) throw new Error("usage: node screenshot.js PAGE.html OUTPUT.png");

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
await page.goto(`${pathToFileURL(input)}#${LINK}`);
await page.locator("#result[data-count]").waitFor();
const stage = await page.locator("#stage").boundingBox();
const height = stage ? stage.y + stage.height + 8 : 760;
await page.screenshot({ path, clip: { x: 0, y: 0, width: 1280, height } });
await browser.close();
