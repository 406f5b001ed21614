// Questions of each kind that a link can carry.

export const RULES = "move knight cost 3\n# 두 줄 & 1+1=2";
export const PROBLEM = { problem: "boj-7562", input: "2\n8\n0 0\n7 0\n20\n0 0\n19 12\n" };

export const linkOf = (fields: Record<string, string>) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join("&");

export const WRITTEN = {
  "a plain question": "piece=Death%20Knight&board=20&from=0,0&to=18,19&max-moves=120&wave=10",
  "a rider": "piece=moves:0,1+/%281,%200%29&block=0,3/2,2&gap=4,4&heat=0",
  "a Korean name and packed squares":
    "piece=장기%20상&fen=r3k3/2p5/8/8/8/R3K2N&from=h1&to=a6&capture=1",
  rules: linkOf({ rules: RULES, board: "9" }),
  "a problem": linkOf(PROBLEM),
};
