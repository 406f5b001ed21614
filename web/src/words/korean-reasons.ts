// Why there is no route, in Korean, made from the kind, the proof and its numbers.
import { Proof, type Question, type Reason } from "../engine/types";

const GISTS: Record<Reason["name"], string> = {
  unknown: "이유를 알아내려면 계산 한도를 넘습니다.",
  "max-moves": "최대 이동 횟수 안에는 도착할 수 없습니다.",
  piece: "이 기물의 이동을 어떻게 조합해도 도착 칸에 닿지 않습니다.",
  edges: "판이 더 넓다면 갈 수 있지만, 이 판을 벗어나지 않고는 갈 수 없습니다.",
  blockers: "장애물이나 구멍 때문에 갈 수 없습니다.",
};

/** Such as "행 − 2×열". */
function measure({ rowWeight, colWeight }: Reason): string {
  const term = (weight: number, name: string) =>
    weight
      ? ` ${weight < 0 ? "−" : "+"} ${Math.abs(weight) === 1 ? "" : `${Math.abs(weight)}×`}${name}`
      : "";
  const sum = (term(rowWeight, "행") + term(colWeight, "열"))
    .replace(/^ \+ /, "")
    .replace(/^ − /, "−");
  return sum.length === 1 ? `${sum} 번호` : `(${sum}) 값`;
}

function oneWay(reason: Reason): string {
  const { rowWeight, colWeight } = reason;
  if (!colWeight) return `이 기물은 ${rowWeight > 0 ? "위" : "아래"}로는 가지 못합니다.`;
  if (!rowWeight) return `이 기물은 ${colWeight > 0 ? "왼쪽" : "오른쪽"}으로는 가지 못합니다.`;
  return `어떻게 움직여도 ${measure(reason)}은 줄어들지 않는데, 도착 칸의 값이 더 작습니다.`;
}

function multiple(reason: Reason): string {
  const { rowWeight, colWeight, modulus } = reason;
  if (modulus === 2 && rowWeight % 2 && colWeight % 2) {
    return "이 기물은 같은 색 칸으로만 다니는데, 도착 칸은 색이 다릅니다.";
  }
  return `${measure(reason)}의 변화는 언제나 ${modulus}의 배수인데, 도착 칸까지의 차이는 그렇지 않습니다.`;
}

function proof(reason: Reason): string | undefined {
  switch (reason.proof) {
    case Proof.noMoves:
      return "이 조건에서 쓸 수 있는 이동이 하나도 없습니다.";
    case Proof.multiple:
      return multiple(reason);
    case Proof.constant:
      return `어떻게 움직여도 ${measure(reason)}에 변화가 없는데, 도착 칸은 그 값이 다릅니다.`;
    case Proof.oneWay:
      return oneWay(reason);
    case Proof.startStuck:
      return `${GISTS[reason.name]} 출발 칸에서 한 번도 움직일 수 없습니다.`;
    case Proof.goalCutOff:
      return `${GISTS[reason.name]} 도착 칸으로 들어가는 이동이 없습니다.`;
    case Proof.noHurdle:
      return "이 기물은 장애물을 넘어야 움직이는데, 넘을 장애물이 필요한 곳에 없습니다.";
    default:
      return undefined;
  }
}

export function reason(why: Reason, { maxMoves }: Question): string {
  if (why.name === "max-moves" && why.moves) {
    return `${why.moves}번 이동해야 하는데, 최대 이동 횟수가 ${maxMoves}번입니다.`;
  }
  return proof(why) ?? GISTS[why.name];
}
