// Debian's Firefox and WebKit. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Browser {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Types at the end of a field, and leaves the focus there. */
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function firefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    defaultViewport: { width: 1280, height: 900 },
    timeout: 0,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Speaks WebDriver. The driver, its browser and their screen are one process group. */
async function webkit(): Promise<Browser> {
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const stop = () => driver.pid && process.kill(-driver.pid);

  async function call(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function begin(): Promise<string> {
    await expect(() => call("GET", "/status")).toPass({ timeout: 60_000 });
    return `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  }

  const session = await begin().catch((error) => {
    stop();
    throw error;
  });
  const post = (path: string, body: object) => call("POST", session + path, body);
  async function element(value: string): Promise<string> {
    return `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  }
  return {
    open: (url) => post("/url", { url }),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => post(`${await element(selector)}/click`, {}),
    type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
    close: () => call("DELETE", session).finally(stop),
  };
}

export const BROWSERS = { Firefox: firefox, WebKit: webkit };
