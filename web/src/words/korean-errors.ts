// The library's errors in Korean, made from their code, place, subject and suggestion.
import type { Message } from "../dom";
import { ErrorCode, type LibraryError } from "../engine/types";
import type { ErrorContext } from "./english";
import { PIECES } from "./korean-pieces";

/** The list shows Korean names, so people type them; the library knows only some of them. */
function namedInKorean(text: string): string | undefined {
  const bare = (name: string) => name.replaceAll(" ", "");
  return Object.entries(PIECES).find(([, korean]) => bare(korean) === bare(text))?.[0];
}

/** For the codes whose data says all that the English message does. */
function sayFully({ code, subject, suggestion }: LibraryError, square = ""): string | undefined {
  const meant = suggestion && `혹시 ‘${suggestion.replaceAll(" or ", "’ 또는 ‘")}’인가요?`;
  const english = namedInKorean(subject);
  switch (code) {
    case ErrorCode.unknownPiece:
      if (english) return `‘${subject}’: 이 기물은 영어 이름으로 입력하세요: ${english}`;
      return `‘${subject}’: 그런 이름의 기물은 없습니다. ${meant || "knight 같은 이름, vNsD 같은 Betza 표기, 또는 moves:1,2/2,1 같은 이동 목록을 입력하세요."}`;
    case ErrorCode.ambiguousPiece:
      return `‘${subject}’: 게임마다 다른 기물을 뜻하는 이름입니다. 다음 중에서 고르세요: ${suggestion.replaceAll(" or ", ", ")}`;
    case ErrorCode.squareSyntax:
      return `‘${subject}’: 칸으로 읽을 수 없습니다. ${meant || "3,4처럼 행,열로 쓰거나 e4처럼 쓰세요."}`;
    case ErrorCode.startNotFree:
      return `출발 칸(${square})이 빈칸이 아닙니다. 출발 칸을 옮기거나 그 칸을 지우세요.`;
    case ErrorCode.goalBlocked:
      return `도착 칸(${square})이 막혀 있습니다. 도착 칸을 옮기거나 ‘도착 칸의 기물 잡기’를 켜세요.`;
    case ErrorCode.goalInGap:
      return `도착 칸(${square})이 구멍입니다. 도착 칸을 옮기거나 그 칸을 지우세요.`;
    default:
      return undefined;
  }
}

/** These codes have several causes each, so the English message follows. */
const GISTS: Record<number, string> = {
  [ErrorCode.argument]: "입력한 값을 쓸 수 없습니다.",
  [ErrorCode.notation]:
    "Betza 표기에 맞지 않습니다. 소문자 수식어 뒤에 대문자 기본 이동(W F D N A H C Z G K R B Q)이나 (m,n)을 씁니다.",
  [ErrorCode.unsupportedNotation]: "지원하지 않는 Betza 표기입니다.",
  [ErrorCode.step]: "이동은 moves:-2,1/0,1+처럼 행,열을 /로 이어서 씁니다. 0,0은 쓸 수 없습니다.",
  [ErrorCode.offBoard]: "판 밖의 칸입니다. 행과 열은 0부터 셉니다.",
  [ErrorCode.boardSize]: "판에는 행과 열이 하나 이상 있어야 합니다.",
  [ErrorCode.encoding]: "텍스트 파일이 아니거나 중간에 잘렸습니다.",
  [ErrorCode.noGrid]: "격자가 없습니다. 한 줄에 한 행씩, 빈칸은 . 장애물은 #으로 쓰세요.",
  [ErrorCode.unknownCell]: "칸으로 읽을 수 없습니다. 빈칸은 . 장애물은 # 구멍은 ~로 쓰세요.",
  [ErrorCode.raggedRow]: "이 행은 칸 수가 다른 행과 다릅니다.",
  [ErrorCode.header]: "크기를 적은 줄이 잘못되었거나 아래 격자와 맞지 않습니다.",
  [ErrorCode.fen]: "FEN에 맞지 않습니다. 3/1p1/N2처럼 모든 행의 칸 수를 같게 쓰세요.",
  [ErrorCode.memory]: "메모리가 부족합니다.",
  [ErrorCode.boardLimit]: "판이 너무 큽니다.",
  [ErrorCode.pieceLimit]: "기물의 이동이 너무 많거나 너무 깁니다.",
  [ErrorCode.textLimit]: "입력이 너무 깁니다.",
};

export function error(fault: LibraryError, { square, withLine }: ErrorContext = {}): Message {
  const text = sayFully(fault, square);
  if (text) return { text };
  const place = [
    withLine && fault.line ? `${fault.line}번째 줄` : "",
    fault.column ? `${fault.column}번째 글자` : "",
    fault.subject && `‘${fault.subject}’`,
  ]
    .filter(Boolean)
    .join(" ");
  const gist = GISTS[fault.code] ?? "계산하지 못했습니다.";
  return { text: place ? `${place}: ${gist}` : gist, original: fault.message };
}
